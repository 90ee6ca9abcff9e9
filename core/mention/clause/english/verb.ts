import * as en from '../../cues/english';
import { cue, type Cue, type Verdict } from '../sentence';
import { isPadding, isPast, type Clause } from './clause';
import { readPredicate } from './predicate';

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

function deferral({ words, first, to, from }: Clause): Cue | undefined {
  const index = en.LATER.find(words, words[first + 1] === ',' || words[first + 2] === ',' ? first : from, to);
  return index < 0 ? undefined : cue('plan', index, en.LATER.startingAt(words, index));
}

/** A clause with a subject is a statement: of a plan, of a wish, or else of a fact. */
export function readStatement(clause: Clause, subject: number): Verdict {
  const { words, at, to } = clause;
  const later = deferral(clause);
  if (later) return later;
  if (en.WISHES.find(words, subject, to) >= 0 && !en.RAN.has(words[subject + 1])) {
    const isOthersWish = words[subject + 1] === 'wants' && words[subject] !== 'it';
    if (!isOthersWish) return undefined;
  }
  const intention = en.INTENTIONS.find(words, subject, at);
  if (intention >= 0) return cue('plan', intention);
  const next = words[subject + 1];
  const isJointPlan =
    words[subject] === "we'll" ||
    (words[subject]!.startsWith('we') && ['will', 'going', 'gonna', 'doing'].includes(next!));
  return isJointPlan ? undefined : cue('report', subject, subject + 1 < at ? 2 : 1);
}

/** "if you ran it, that would be great" asks; "if you run it, the build breaks" does not. */
function isPoliteCondition({ words, head, first, last }: Clause): boolean {
  return words[head] === 'if' && en.LISTENER.has(words[head + 1]) && en.WISHES.find(words, first, last) >= 0;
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
  if (en.SUBJECTS.has(word)) return readStatement(clause, index);
  const saying = en.SAYING.find(words, Math.max(head, index - 3), verb);
  if (saying >= 0) return cue('cited', saying);
  if (word !== 'to') {
    const isPerfect = word === 'have' || word === 'has' || word === 'had' || word === 'was';
    if (isPerfect || word === 'that' || word === 'which') return cue('report', index);
    const intention = en.INTENTIONS.find(words, index, verb);
    return intention < 0 ? 'request' : cue('plan', intention);
  }
  const governor = words[index - 1];
  if (en.ARTEFACTS.has(governor) && en.EDITING.has(words[head])) return cue('subject', index - 1);
  if (isPast(governor) || governor === 'trying' || governor === 'forgot' || governor === 'had') {
    return governor === 'wanted' || governor === 'allowed' ? undefined : cue('report', index - 1);
  }
  if (en.SUBJECTS.has(words[head])) return readStatement(clause, head);
  if (en.INTENTIONS.has(governor)) return cue('plan', index - 1);
  return governor === 'wants' || governor === 'likes'
    ? cue('report', index - 1)
    : (deferral(clause) ?? 'request');
}

function readGerund(clause: Clause, verb: number): Verdict {
  const { words, head } = clause;
  if (verb === head) return readPredicate(clause) ?? (clause.invited ? 'request' : undefined);
  const before = words[verb - 1];
  if (en.SUBJECTS.has(words[head])) return readStatement(clause, head);
  if (en.BE.has(before) || en.RAN.has(before) || before === 'keeps') return cue('report', verb - 1, 2);
  if (en.INTENTIONS.find(words, head, verb) >= 0) return cue('plan', en.INTENTIONS.find(words, head, verb));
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
    const isHedged =
      invited && verb === head && (words[from] === 'we' || words[from] === 'maybe' || words[from] === 'i');
    return (isHedged ? deferral(clause) : undefined) ?? readBaseForm(clause, verb);
  }
  // "get started with it", "it's time we ran it", "what if we tried it"
  const isSubjunctive = words[verb - 1] === 'get' || (invited && verb <= head + 1 && words[from] !== 'i');
  return isSubjunctive ? 'request' : cue('report', verb);
}
