import { isDigit } from '../../characters';
import * as en from '../../cues/english';
import * as verbs from '../../cues/english-verbs';
import { cue, type Verdict } from '../sentence';
import { isFinite, isFunctionWord, isPast, isPerson, type Clause } from './clause';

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

/** Whether the keyword opens its clause with a verb: "review", "ship it". */
const isOrder = ({ name, head, at }: Clause): boolean => head === at && verbs.ACTIONS.has(name.split(' ')[0]);

/** A word in -s that no list knows is a verb, and no plural, by its place or by what follows it. */
function isUnknownVerb(clause: Clause, index: number): boolean {
  const { words, head, at, to, last } = clause;
  const word = words[index]!;
  const next = index + 1 < last ? words[index + 1]! : '';
  if (word.length < 4 || !word.endsWith('s') || 'siu'.includes(word.at(-2)!) || isFunctionWord(word))
    return false;
  const isTrailing = next === 'too' && index + 2 === last;
  if ((en.THIRD_PERSON_OBJECTS.has(next) && !isTrailing) || isDigit(next.charCodeAt(0))) return true;
  if (en.ARTEFACTS.has(word) || en.WORKFLOWS.has(word.slice(0, -1)) || isOrder(clause)) return false;
  // "services when you are done", "orders please"
  if (words.slice(index, last).some((each) => en.LISTENER.has(each) || en.WISHES.has(each))) return false;
  // After an article the keyword is a noun, and its clause still lacks a verb.
  if (en.DETERMINERS.has(words[head]) && head < at) return index + 1 < to;
  return (
    (verbs.DERIVED.test(word) && index + 2 < to) ||
    en.AFTER_VERB.has(next) ||
    (next.endsWith('ly') && next !== 'only')
  );
}

/** After an order, a verb may only pick out its object: "review files changed today", "changes Sam made". */
function describesObject(clause: Clause, index: number): boolean {
  const { words, at, to } = clause;
  if (!isOrder(clause)) return false;
  if (index === at + 1) return words[index]!.endsWith('s') && words[index + 1] === 'from';
  return (
    verbs.SELECTING.has(words[index]) ||
    (index === at + 3 && index + 1 === to && words[at + 1]!.endsWith('s'))
  );
}

function isVerb(clause: Clause, index: number, adjacent: boolean): boolean {
  const { words } = clause;
  const word = words[index]!;
  if (describesObject(clause, index)) return false;
  if (isPast(word) || en.PARTICIPLES.has(word)) return !en.WISHES.has(word) && describesNoNoun(clause, index);
  if (!isFinite(word) && !en.FINITE.startingAt(words, index)) return adjacent && isUnknownVerb(clause, index);
  // "deploy can you", but "it gives people hope".
  return !isPerson(words[index + 1]) || !(en.AUXILIARIES.has(word) || en.MODALS.has(word) || word === 'have');
}

/** "hotfix login is broken", unlike "hotfix script is broken". */
function namesTrouble({ words, name, head, at }: Clause): boolean {
  const next = words[at + 1];
  const isOwn = isFunctionWord(next) || en.ARTEFACTS.has(next) || en.WORKFLOWS.has(next) || next === 's';
  return !isOwn && head === at && (verbs.REPAIRS.has(name) || verbs.REPAIRS.suffixOf(name) > 0);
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
      isVerb(clause, index, nouns === 0 || (nouns === 1 && en.WORKFLOWS.has(words[index - 1]))) &&
      (nouns < maxNouns || !isPast(word))
    ) {
      if (nouns > 0 && namesTrouble(clause)) return undefined;
      return cue('report', index, en.FINITE.startingAt(words, index) || 1);
    }
    if (!en.ADVERBS.has(word) && word !== 'and' && word !== 'to') nouns++;
  }
  return undefined;
}
