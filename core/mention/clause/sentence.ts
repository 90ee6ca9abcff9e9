import type { Span } from '../../text/span';
import { isAlphanumeric, isBlank, isLetterOrDigit } from '../characters';
import type { ClauseKind } from '../mention';

/** The words around a keyword. Punctuation marks are words too; quoted text is one word, `"`. */
export interface Sentence {
  /** They reach beyond the sentence on both sides. */
  readonly words: readonly string[];
  readonly spans: readonly Span[];
  /** The index of the keyword, whose own text is left out so that it is never a cue. */
  readonly at: number;
  /** The keyword as typed. Its form may only count in its favour. */
  readonly name: string;
  readonly first: number;
  /** The index after the sentence's last word. */
  readonly last: number;
  /** It ends in a question mark. */
  readonly asks: boolean;
}

/** A mention, with the index of its cue and the cue's number of words. */
export interface Cue {
  readonly kind: ClauseKind;
  readonly index: number;
  readonly length: number;
}

/** `undefined` where the grammar says nothing either way. */
export type Verdict = Cue | 'request' | undefined;

export const cue = (kind: ClauseKind, index: number, length = 1): Cue => ({ kind, index, length });

const REACH = 200;
const KEYWORD = '§';

export const endsSentence = (word: string | undefined): boolean => word === '.' || word === '?';

function wordEnd(text: string, index: number, to: number): number {
  for (; index < to; index++) {
    if (isLetterOrDigit(text.charCodeAt(index))) continue;
    const joins =
      "'’-_./".includes(text[index]!) && index + 1 < to && isAlphanumeric(text.charCodeAt(index + 1));
    if (!joins) break;
  }
  return index;
}

function punctuation(text: string, index: number, previous: string | undefined): string | undefined {
  const mark = text[index]!;
  if (mark === '?' || mark === ':') return mark;
  if (mark === '.' && (previous === 'vs' || previous === 'e.g' || previous === 'i.e')) return undefined;
  if (mark === '\n' && previous === ':') return undefined;
  if ('.!;\n。'.includes(mark)) return endsSentence(previous) ? undefined : '.';
  if (',、()—–→'.includes(mark)) return ',';
  if (mark === '=' && isBlank(text.charCodeAt(index + 1))) return 'is';
  if (mark === '&' || mark === '+') return 'and';
  const isDash = (mark === '-' || mark === '>') && isBlank(text.charCodeAt(index + 1));
  return isDash && previous !== ':' && previous !== '.' ? ',' : undefined;
}

function addWords(text: string, from: number, to: number, words: string[], spans: Span[]): void {
  for (let start = from, end; start < to; start = end) {
    end = start + 1;
    const mark = text[start];
    if (mark === ' ') continue;
    let word: string | undefined;
    if (isLetterOrDigit(text.charCodeAt(start))) {
      end = wordEnd(text, start, to);
      word = text.slice(start, end);
      if (word.includes('’')) word = word.replaceAll('’', "'");
    } else if (mark === '"' || mark === '`' || mark === '“') {
      const length = text.slice(end, to).indexOf(mark === '“' ? '”' : mark) + 1;
      end += length;
      if (length > 0) word = '"';
    } else {
      word = punctuation(text, start, words[words.length - 1]);
    }
    if (!word) continue;
    words.push(word);
    spans.push({ start, end });
  }
}

export function sentenceAround(text: string, name: Span): Sentence {
  const words: string[] = [];
  const spans: Span[] = [];
  addWords(text, Math.max(0, name.start - REACH), name.start, words, spans);
  const at = words.push(KEYWORD) - 1;
  spans.push(name);
  addWords(text, name.end, Math.min(text.length, name.end + REACH), words, spans);
  let first = at;
  while (first > 0 && !endsSentence(words[first - 1])) first--;
  let last = at + 1;
  while (last < words.length && !endsSentence(words[last])) last++;
  const asks = words[last] === '?';
  return { words, spans, at, name: text.slice(name.start, name.end), first, last, asks };
}
