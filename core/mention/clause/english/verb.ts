import * as en from '../../cues/english';
import { cue, type Verdict } from '../sentence';
import { isPadding, isPast, type Clause } from './clause';
import { readPredicate } from './predicate';
import { deferral, readPersonal } from './statement';

/** The verb of running whose object the keyword is, or -1: "kick off the", "switch prod to", "give it a". */
export function runVerbOf({ words, at, head }: Clause): number {
  let index = at - 1;
  while (index >= head && (isPadding(words[index]) || words[index] === 'me' || words[index] === 'it'))
    index--;
  // "run lint and deploy"
  if (words[index] === 'and' || words[index] === 'or') index -= 2;
  const object = index;
  while (index >= head && en.PARTICLES.has(words[index])) index--;
  const word = words[index];
  if (index < head || !(en.RUN.has(word) || en.RAN.has(word) || en.RUNNING.has(word))) return -1;
  const isNoun = en.DETERMINERS.has(words[index - 1]) && words[index - 1] !== 'that' && index < object;
  return isNoun && index > head ? -1 : index;
}

/** "if you ran it, that would be great" asks; "if you run it, the build breaks" does not. */
function isPoliteCondition({ words, from, first, last }: Clause): boolean {
  const isConditional = words[from] === 'if' && en.LISTENER.has(words[from + 1]);
  return isConditional && en.WISHES.find(words, first, last) >= 0;
}

/** "to run it", after the word at `index`. */
function readInfinitive(clause: Clause, index: number): Verdict {
  const { words, head } = clause;
  const word = words[index];
  if (en.ARTEFACTS.has(word) && en.EDITING.has(words[head])) return cue('subject', index);
  if (en.ATTEMPTS.has(word) || (isPast(word) && !en.WISHES.has(word))) return cue('report', index);
  if (en.SUBJECTS.has(words[head])) return readPersonal(clause, head);
  return en.INTENTIONS.has(word) || word === 'going' ? cue('plan', index) : (deferral(clause) ?? 'request');
}

function readBaseForm(clause: Clause, verb: number): Verdict {
  const { words, head } = clause;
  let index = verb - 1;
  while (index >= head && (en.ADVERBS.has(words[index]) || en.MODALS.has(words[index]))) index--;
  if (index < head) return 'request';
  const word = words[index];
  if (en.LISTENER.has(word))
    return words[head] === 'if' || words[head] === 'whenever' ? cue('report', head) : 'request';
  if (word === 'me' && words[index - 1] === 'let') return deferral(clause) ?? 'request';
  if (en.SUBJECTS.has(word)) return readPersonal(clause, index);
  const saying = en.SAYING.find(words, Math.max(head, index - 3), verb);
  if (saying >= 0) return cue('cited', saying);
  if (word !== 'to') {
    if (en.AUXILIARIES.has(word) || word === 'have' || word === 'that' || word === 'which')
      return cue('report', index);
    if (words[verb - 1] === 'will') return cue('plan', verb - 1);
    // "the rule is that contractors run it"
    if (
      word!.endsWith('s') &&
      en.BEFORE_SUBJECT.has(words[index - 1]) &&
      words[head] !== 'make' &&
      !clause.invited
    )
      return cue('report', index, 2);
    const intention = en.INTENTIONS.find(words, index, verb);
    return intention < 0 ? 'request' : cue('plan', intention);
  }
  return readInfinitive(clause, index - 1);
}

function readGerund(clause: Clause, verb: number): Verdict {
  const { words, head } = clause;
  if (verb === head) return readPredicate(clause) ?? (clause.invited ? 'request' : undefined);
  const before = words[verb - 1];
  if (en.SUBJECTS.has(words[head])) return readPersonal(clause, head);
  if (
    en.BE.has(before) ||
    en.RAN.has(before) ||
    (en.CONCERNS.has(before) && words[verb] !== 'using') ||
    before === 'keeps'
  )
    return cue('report', verb - 1, 2);
  const intention = en.INTENTIONS.find(words, head, verb);
  if (intention >= 0) return cue('plan', intention);
  if (!en.SUBORDINATORS.has(before)) return undefined;
  // "after running it, commit" still asks for the run; "after running it, the build broke" tells of one.
  const rest = words.slice(clause.at + 1, clause.last);
  const tells = rest.some(
    (word) => en.AUXILIARIES.has(word) || en.FINITE.has(word) || isPast(word) || word === 'i',
  );
  return tells || before !== 'after' ? cue('report', verb - 1, 2) : undefined;
}

/** Reads a keyword that is the object of the verb of running at `verb`. */
export function readRunVerb(clause: Clause, verb: number): Verdict {
  const { words, head, invited, from } = clause;
  if (isPoliteCondition(clause)) return 'request';
  if (en.RUNNING.has(words[verb])) return readGerund(clause, verb);
  if (en.RUN.has(words[verb])) {
    // "we can run it next week" is a plan; "can you run it next week" is a request.
    const isHedged = invited && verb === head && (words[from] === 'we' || words[from] === 'maybe');
    return (isHedged ? deferral(clause) : undefined) ?? readBaseForm(clause, verb);
  }
  // "get started with it", "it's time we ran it", "what if we tried it"
  const isSubjunctive = words[verb - 1] === 'get' || (invited && verb <= head + 1 && words[from] !== 'i');
  return isSubjunctive ? 'request' : cue('report', verb);
}
