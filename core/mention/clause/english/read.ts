import * as en from '../../cues/english';
import { cue, endsSentence, type Cue, type Sentence, type Verdict } from '../sentence';
import { clauseOf, openingAt, type Clause } from './clause';
import { readNegation } from './negation';
import { artefactAfter, destinationAfter, governorOf, readNoun } from './noun';
import { readPredicate } from './predicate';
import { readQuestion } from './question';
import { readStatement } from './statement';
import { readRunVerb, runVerbOf } from './verb';

// The build keeps English in a bundle of its own, whose one way in is this file.
export { isFunctionWord } from './clause';

/** What stands before a colon: "She wrote:", "Translate this:", "Do not run these:". */
function readIntroduction({ words, at, first }: Clause): Cue | undefined {
  const colon = words.lastIndexOf(':', at);
  if (colon <= first) return undefined;
  const { head } = openingAt(words, first, colon);
  if (head >= colon) return undefined;
  if (en.TEXT_VERBS.has(words[head])) return cue('cited', head);
  const word = words[colon - 1];
  const presents = en.SAYING.has(word) || en.TEXT_NOUNS.has(word);
  // Neither "like I said:" nor a quotation that has ended covers the keyword.
  if (presents && !en.OWN_WORDS.has(words[colon - 2]) && words[colon + 1] !== '"')
    return cue('cited', colon - 1);
  const isList = colon === at - 1 && (en.LISTING.has(word) || en.RUN.has(word) || head === colon - 1);
  const refusal = isList ? en.PROHIBITIONS.startingAt(words, head) || en.STOPPERS.startingAt(words, head) : 0;
  return refusal ? cue('negated', head, refusal) : undefined;
}

/** Whether nothing before the keyword keeps it from being the subject of a verb. */
function mayBeSubject({ words, at, head, from, invited }: Clause, governor: number): boolean {
  if (head === at) return from === at || !en.BEFORE_VERB.has(words[at - 1]);
  const word = words[governor];
  if (governor < head || en.SUBORDINATORS.has(word) || en.THINKING.has(word) || words[at - 1] === 'that')
    return true;
  // "object construction is slow"
  const isOrder = invited || en.EDITING.has(words[head]) || en.RUN.has(words[head]);
  const isNear = governor <= head + 1 || en.AUXILIARIES.has(words[at + 1]);
  return isNear && !isOrder && !en.PREPOSITIONS.has(word);
}

function readRole(clause: Clause): Verdict {
  const { words, head, from } = clause;
  const verb = runVerbOf(clause);
  if (verb >= 0) {
    const artefact = en.LIGHT_VERBS.has(words[verb])
      ? (artefactAfter(clause) ?? destinationAfter(clause))
      : undefined;
    const verdict = artefact ?? readRunVerb(clause, verb);
    if (verdict || words[verb] !== 'using') return verdict;
  }
  const governor = governorOf(clause);
  const predicate = mayBeSubject(clause, governor) ? readPredicate(clause) : undefined;
  // "make sure it runs"
  if (predicate) return words[from] === 'make' ? 'request' : predicate;
  // "after the deploy, clear the cache" takes the keyword as a time.
  const isTime = governor === head && en.SUBORDINATORS.has(words[head]) && en.PREPOSITIONS.has(words[head]);
  return isTime ? cue('subject', head) : (readNoun(clause) ?? readStatement(clause));
}

/** "It crashed. Run it again": a later clause asks for what this one only mentions. */
function isAskedForLater({ words, at }: Clause): boolean {
  for (let index = at + 1; index < words.length - 1; index++) {
    const word = words[index];
    if (!endsSentence(word) && !en.CLAUSE_BREAKS.has(word) && word !== 'and') continue;
    const { head } = openingAt(words, index + 1, words.length);
    const length = en.RUN_IT.startingAt(words, head);
    if (!length) continue;
    const end = head + length;
    const next = words[end] ?? '.';
    const hasOtherObject = length === 1 && next !== 'it' && !endsSentence(next) && !en.ADVERBS.has(next);
    return !hasOtherObject && en.BY_HAND.find(words, end, end + 3) < 0;
  }
  return false;
}

export function readEnglish(sentence: Sentence): Verdict {
  const clause = clauseOf(sentence);
  const introduction = readIntroduction(clause);
  if (introduction) return introduction;
  const verdict = readQuestion(clause) ?? readNegation(clause) ?? readRole(clause);
  if (typeof verdict !== 'object') return verdict;
  // "don't run it on prod, run it on staging" refuses only a way of running it.
  const isRefusal =
    verdict.kind === 'negated' &&
    (clause.to === clause.at + 1 || clause.words[clause.at + 1] === 'and' || verdict.index > clause.to);
  return !isRefusal && isAskedForLater(clause) ? 'request' : verdict;
}
