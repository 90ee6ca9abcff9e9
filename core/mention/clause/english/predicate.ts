import { isDigit } from '../../characters';
import * as en from '../../cues/english';
import { cue, type Verdict } from '../sentence';
import { isFinite, isPast, isPerson, type Clause } from './clause';

/** "crashed again" is a verb; in "review failed tests" the same form describes a noun. */
function describesNoNoun({ words, to }: Clause, index: number): boolean {
  if (index + 1 >= to) return true;
  const next = words[index + 1]!;
  const lists = [en.OBJECTS, en.PREPOSITIONS, en.ADVERBS, en.PARTICLES, en.COMPLEMENTS];
  return (
    lists.some((list) => list.has(next)) ||
    isDigit(next.charCodeAt(0)) ||
    next.endsWith('ly') ||
    next.endsWith('ing')
  );
}

function isVerb(clause: Clause, index: number, adjacent: boolean): boolean {
  const { words } = clause;
  const word = words[index]!;
  const next = words[index + 1];
  if (isPast(word) || en.PARTICIPLES.has(word)) return !en.WISHES.has(word) && describesNoNoun(clause, index);
  if (isFinite(word) || en.FINITE.startingAt(words, index)) return !isPerson(next);
  // An unknown verb in the third person shows by its object: "overwrites my files".
  const isThirdPerson = word.endsWith('s') && !word.endsWith('ss') && !en.PREPOSITIONS.has(word);
  return (
    adjacent && isThirdPerson && (en.THIRD_PERSON_OBJECTS.has(next) || isDigit(next?.charCodeAt(0) ?? 0))
  );
}

/** Whether the word at `index` shows that the words before it are no subject. */
function endsSubject({ words, head, at }: Clause, index: number, nouns: number): boolean {
  const word = words[index];
  if (en.QUESTION_WORDS.has(word) || isPerson(word)) return true;
  if (word === 'and') return nouns > 0 || en.RUN.has(words[index + 1]);
  const mayBeVerb = head === at;
  if (en.OBJECTS.has(word)) {
    return (mayBeVerb || !en.PREPOSITIONS.has(words[index - 1])) && !en.PAST_TIMES.startingAt(words, index);
  }
  return mayBeVerb && en.VERB_OBJECTS.has(word);
}

/** Reads the verb that the keyword is the subject of, if there is one: "the deploy job keeps failing". */
export function readPredicate(clause: Clause): Verdict {
  const { words, at, to, head } = clause;
  // After an article the phrase can be long. A bare keyword may be a verb, and what follows its object.
  const maxNouns = head < at ? 5 : 2;
  let nouns = 0;
  for (let index = at + 1; index < to && nouns <= maxNouns; index++) {
    const word = words[index];
    if (en.WANTED.startingAt(words, index)) return 'request';
    if (endsSubject(clause, index, nouns)) return undefined;
    if (
      words[index - 1] !== 'to' &&
      isVerb(clause, index, nouns === 0) &&
      (nouns < maxNouns || !isPast(word))
    ) {
      return cue('report', index, en.FINITE.startingAt(words, index) || 1);
    }
    if (!en.ADVERBS.has(word) && word !== 'and' && word !== 'to') nouns++;
  }
  return undefined;
}
