import * as en from '../../cues/english';
import * as verbs from '../../cues/english-verbs';
import type { Sentence } from '../sentence';

interface Opening {
  /** The first word after "ok", "please" or "could you". */
  readonly head: number;
  /** A way of asking for something came before it, such as "could you" or "how about". */
  readonly invited: boolean;
}

/** The keyword's own clause, as indexes of the sentence's words. */
export interface Clause extends Sentence, Opening {
  readonly from: number;
  readonly to: number;
}

/** Words that only stand between a verb and its object. */
export const isPadding = (word: string | undefined): boolean =>
  en.DETERMINERS.has(word) || en.MODIFIERS.has(word) || en.ADVERBS.has(word);

export const isFinite = (word: string | undefined): boolean =>
  en.AUXILIARIES.has(word) ||
  en.MODALS.has(word) ||
  en.FINITE.has(word) ||
  verbs.THIRD_PERSON.has(word) ||
  verbs.IRREGULAR_PAST.has(word);

export const isPerson = (word: string | undefined): boolean => en.SUBJECTS.has(word) || en.LISTENER.has(word);

export const isPast = (word = ''): boolean => word.length > 4 && word.endsWith('ed') && !word.endsWith('eed');

export const isFunctionWord = (word: string | undefined): boolean =>
  isPadding(word) ||
  en.PREPOSITIONS.has(word) ||
  en.OBJECTS.has(word) ||
  isPerson(word) ||
  isFinite(word) ||
  word === 'and';

/** In "inception and construction" the two share what stands before them; in "fix it and deploy" they do not. */
function joinsNames({ words, at, first, last }: Sentence, index: number): boolean {
  const next = words[index + 1];
  if (en.RUN.has(next) || en.OBJECTS.has(words[at + 1])) return false;
  if (index + 1 < at && !(index + 2 === at && en.DETERMINERS.has(next))) return false;
  if (words[index] === ',') return at + 1 < last && words[at + 1] === 'or';
  if (en.INQUIRIES.find(words, first, index) >= 0 || words.lastIndexOf('between', index) >= first)
    return true;
  if (en.QUESTION_WORDS.has(words[first]) || en.AUXILIARIES.has(words[first])) return true;
  const verb = words[index - 2];
  const isName = !en.OBJECTS.has(words[index - 1]) && verb !== 'skip';
  return (
    isName &&
    (en.RUN.has(verb) || en.RAN.has(verb) || en.STOPPERS.has(verb) || en.SAYING.has(verb) || verb === 'about')
  );
}

function clauseStart(sentence: Sentence): number {
  const { words, at, first } = sentence;
  for (let index = at - 1; index >= first; index--) {
    const word = words[index];
    const previous = words[index - 1];
    if (word === 'and' || word === ',') {
      if (!joinsNames(sentence, index)) return index + 1;
    } else if (en.CLAUSE_BREAKS.has(word)) {
      if (!en.NEGATORS.endingAt(words, index)) return index + 1;
    } else if (en.SUBORDINATORS.has(word) && !en.CHECKS.has(previous)) {
      return index;
    } else if (
      word === 'time' &&
      (previous === 'every' || previous === 'each') &&
      isPerson(words[index + 1])
    ) {
      return index + 1;
    } else if (index > first && en.CLAUSE_OPENERS.has(word)) {
      // "don't ask just run it": unpunctuated, but a new clause.
      const continues = en.NEGATORS.has(previous) || en.LINKS.has(previous) || en.SUBJECTS.has(previous);
      if (!continues && !isFinite(previous)) return index;
    }
  }
  return first;
}

/** Skips "ok", "please" and "could you", and tells whether an invitation was among them. */
export function openingAt(words: readonly string[], from: number, to: number): Opening {
  let head = from;
  let invited = false;
  while (head < to) {
    const invitation = en.INVITATIONS.startingAt(words, head);
    const length = invitation || en.FILLERS.startingAt(words, head) || Number(en.ADVERBS.has(words[head]));
    if (!length) break;
    invited ||= invitation > 0;
    head += length;
  }
  return { head, invited };
}

/** "Wouldn't it be better to run it?" opens like a question, but only the words after "better to" matter. */
function suggestionAfter(words: readonly string[], head: number, at: number): Opening | undefined {
  const index = at - head > 2 ? en.SUGGESTIONS.find(words, head, at) : -1;
  if (index < 0) return undefined;
  const isDoubted = (word: string, offset: number): boolean =>
    en.QUESTION_WORDS.has(word) || en.INQUIRIES.has(word) || (offset > 0 && en.NEGATORS.has(word));
  if (words.slice(head, index).some(isDoubted)) return undefined;
  return { head: index + en.SUGGESTIONS.startingAt(words, index), invited: true };
}

export function clauseOf(sentence: Sentence): Clause {
  const { words, spans, at, name, first, last, asks } = sentence;
  const from = clauseStart(sentence);
  let to = at + 1;
  while (to < last && !en.CLAUSE_BREAKS.has(words[to]) && !en.SUBORDINATORS.has(words[to])) to++;
  const opening = openingAt(words, from, at);
  const { head, invited } = suggestionAfter(words, opening.head, at) ?? opening;
  return { words, spans, at, name, first, last, asks, from, to, head, invited };
}
