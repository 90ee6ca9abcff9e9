import * as en from '../../cues/english';
import { cue, type Verdict } from '../sentence';
import { isFinite, isPast, type Clause } from './clause';

/** "crashed again" is a verb; in "review failed tests" the same form describes a noun. */
function isVerb({ words, to }: Clause, index: number, adjacent: boolean): boolean {
  const word = words[index]!;
  const next = words[index + 1];
  const takesNoNoun =
    index + 1 >= to ||
    en.OBJECTS.has(next) ||
    en.PREPOSITIONS.has(next) ||
    en.ADVERBS.has(next) ||
    en.PARTICLES.has(next) ||
    en.PAST_TIMES.startingAt(words, index + 1) > 0 ||
    /^(?:\d|and$|fine$|twice$|half|two$|three$|itself$|nothing$|way$|well$|overnight$)|ly$|ing$/.test(next!);
  if (isPast(word) || word === 'broken' || word === 'stuck' || word.endsWith('ing')) {
    return (
      takesNoNoun &&
      word !== 'needed' &&
      word !== 'required' &&
      (!word.endsWith('ing') || en.FINITE.has(word))
    );
  }
  if (isFinite(word) || en.FINITE.startingAt(words, index)) return !en.LISTENER.has(next) && next !== 'we';
  // An unknown verb in the third person shows by its object: "overwrites my files".
  return (
    adjacent &&
    word.endsWith('s') &&
    !word.endsWith('ss') &&
    !en.OBJECTS.has(word) &&
    index + 1 < to &&
    ['my', 'our', 'the', 'me', 'every', 'too', 'itself', 'a'].includes(next!) &&
    !en.PREPOSITIONS.has(word)
  );
}

/** Reads the verb that the keyword is the subject of, if there is one: "the deploy job keeps failing". */
export function readPredicate(clause: Clause): Verdict {
  const { words, at, to, head } = clause;
  // A noun phrase can be long; after a bare keyword, which may be a verb, an object ends the search.
  const isNoun = head < at;
  let nouns = 0;
  for (let index = at + 1; index < to && nouns <= (isNoun ? 5 : 2); index++) {
    const word = words[index];
    if (en.WANTED.startingAt(words, index)) return 'request';
    if (en.OBJECTS.has(word) && !(isNoun && en.PREPOSITIONS.has(words[index - 1]))) {
      if (!en.PAST_TIMES.startingAt(words, index)) return undefined;
    }
    if (en.QUESTION_WORDS.has(word) || en.SUBJECTS.has(word) || en.LISTENER.has(word)) return undefined;
    if (!isNoun && (word === 'to' || word === 'for' || word === 'whatever' || word === 'anything'))
      return undefined;
    if (word === 'and' && (nouns > 0 || en.RUN.has(words[index + 1]))) return undefined;
    if (isVerb(clause, index, nouns === 0) && (nouns === 0 || isNoun || !isPast(word) || nouns === 1)) {
      return cue('report', index, en.FINITE.startingAt(words, index) || 1);
    }
    if (!en.ADVERBS.has(word) && word !== 'and') nouns++;
  }
  return undefined;
}
