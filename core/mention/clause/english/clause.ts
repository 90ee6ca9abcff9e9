import * as en from '../../cues/english';
import type { Sentence } from '../sentence';

/** The keyword's own clause, as indexes of the sentence's words. */
export interface Clause extends Sentence {
  readonly from: number;
  readonly to: number;
  /** The first word after "ok", "please" or "could you". */
  readonly head: number;
  /** It opens with a way of asking for something, such as "could you" or "how about". */
  readonly invited: boolean;
}

/** Words that only stand between a verb and its object. */
export const isPadding = (word: string | undefined): boolean =>
  en.DETERMINERS.has(word) || en.MODIFIERS.has(word) || en.ADVERBS.has(word);

export const isFinite = (word: string | undefined): boolean =>
  en.AUXILIARIES.has(word) || en.MODALS.has(word) || en.FINITE.has(word);

export const isPast = (word = ''): boolean => word.length > 4 && word.endsWith('ed') && !word.endsWith('eed');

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
  const isName = !en.OBJECTS.has(words[index - 1]);
  return (
    isName &&
    (en.RUN.has(verb) || en.RAN.has(verb) || verb === 'about' || verb === 'both' || verb === 'disable')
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
    } else if ((word === 'just' || word === 'please' || word === "let's") && index > first) {
      // "don't ask just run it": unpunctuated, but a new clause.
      const continues = en.NEGATORS.has(previous) || en.LINKS.has(previous) || en.SUBJECTS.has(previous);
      if (!continues && !isFinite(previous)) return index;
    }
  }
  return first;
}

/** Skips "ok", "please" and "could you", and tells whether an invitation was among them. */
export function openingAt(
  words: readonly string[],
  from: number,
  to: number,
): { head: number; invited: boolean } {
  let head = from;
  let invited = false;
  while (head < to) {
    // A plain order is the common case, and needs none of the lists.
    if (words[head] !== 'go' && words[head] !== 'let' && words[head] !== 'do' && en.RUN.has(words[head]))
      break;
    const invitation = en.INVITATIONS.startingAt(words, head);
    const length = invitation || en.FILLERS.startingAt(words, head) || Number(en.ADVERBS.has(words[head]));
    if (!length) break;
    invited ||= invitation > 0;
    head += length;
  }
  return { head, invited };
}

export function clauseOf(sentence: Sentence): Clause {
  const { words, at, last } = sentence;
  const from = clauseStart(sentence);
  let to = at + 1;
  while (to < last && !en.CLAUSE_BREAKS.has(words[to]) && !en.SUBORDINATORS.has(words[to])) to++;
  return { ...sentence, from, to, ...openingAt(words, from, at) };
}
