import type { Span } from '../../text/span';
import { scriptOf } from '../../words/script';
import { isAlphanumeric, isBlank, isJamo, isLetterOrDigit } from '../characters';

type Language = 'en' | 'ko' | 'ja' | 'zh';

/** The words around a keyword. Punctuation marks are words too; quoted text is one word, `"`. */
export interface Sentence {
  /** They reach beyond the sentence on both sides. */
  readonly words: readonly string[];
  readonly spans: readonly Span[];
  /** The index of the keyword. Its text is left out of `words`, so that it is never a cue against itself. */
  readonly at: number;
  readonly first: number;
  /** The index after the sentence's last word. */
  readonly last: number;
  readonly language: Language;
}

/** The words that decided, by their index in a sentence's `words`. */
export interface Cue {
  readonly index: number;
  readonly length: number;
}

/** How many characters are read on either side of the keyword. */
const REACH = 200;
const LAST_KANA = 0x30ff;

const KEYWORD = '§';
export const LINE_BREAK = '¶';

export const endsSentence = (word: string | undefined): boolean =>
  word === '.' || word === '?' || word === LINE_BREAK;

/** Japanese and Chinese have no spaces, so each of their characters is a word. */
function wordEnd(text: string, start: number, to: number): number {
  const isUnspaced = (index: number): boolean => scriptOf(text.charCodeAt(index)) === 'unspaced';
  if (isUnspaced(start)) return start + 1;
  let index = start;
  for (; index < to && !isUnspaced(index); index++) {
    if (isLetterOrDigit(text.charCodeAt(index))) continue;
    const joins = "'’-_./".includes(text[index]!) && index + 1 < to;
    if (!joins || !isAlphanumeric(text.charCodeAt(index + 1))) break;
  }
  return index;
}

function punctuation(text: string, index: number, previous: string | undefined): string | undefined {
  const mark = text[index]!;
  if (mark === '?' || mark === ':' || mark === '@') return mark;
  if (mark === '.' && (previous === 'vs' || previous === 'e.g' || previous === 'i.e')) return undefined;
  if (mark === '\n') return !previous || previous === ':' || endsSentence(previous) ? undefined : LINE_BREAK;
  if ('.!;。'.includes(mark)) return endsSentence(previous) ? undefined : '.';
  if (',、()—–→'.includes(mark)) return previous === ',' ? undefined : ',';
  if (mark === '=' && isBlank(text.charCodeAt(index + 1))) return 'is';
  if (mark === '&' || mark === '+') return 'and';
  if (!'->*•'.includes(mark) || !isBlank(text.charCodeAt(index + 1))) return undefined;
  return !previous || previous === ':' || endsSentence(previous) ? '•' : ',';
}

function addWords(text: string, from: number, to: number, words: string[], spans: Span[]): void {
  for (let start = from, end; start < to; start = end) {
    end = start + 1;
    const mark = text[start]!;
    if (mark === ' ') continue;
    let word: string | undefined;
    if (isLetterOrDigit(text.charCodeAt(start))) {
      end = wordEnd(text, start, to);
      word = text.slice(start, end).replaceAll("'", '').replaceAll('’', '');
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

function languageOf(words: readonly string[]): Language {
  const text = words.join('');
  let language: Language = 'en';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x1100) continue;
    const script = scriptOf(code);
    if (script === 'hangul' || isJamo(code)) return 'ko';
    if (script === 'unspaced' && code <= LAST_KANA) return 'ja';
    if (script === 'unspaced') language = 'zh';
  }
  return language;
}

/** Languages get mixed. English words that lead up to the keyword, with nothing else before a comma, decide. */
function languageAround(words: readonly string[], first: number, at: number, last: number): Language {
  const from = Math.max(first, words.lastIndexOf(',', at) + 1);
  const comma = words.indexOf(',', at);
  const clause = words.slice(from, comma < 0 ? last : Math.min(comma, last));
  return from < at && languageOf(clause) === 'en' ? 'en' : languageOf(words.slice(first, last));
}

export function sentenceAround(text: string, name: Span): Sentence {
  const words: string[] = [];
  const spans: Span[] = [];
  addWords(text, Math.max(0, name.start - REACH), name.start, words, spans);
  const at = words.push(KEYWORD) - 1;
  spans.push(name);
  const to = Math.min(text.length, name.end + REACH);
  addWords(text, name.end, name.end + text.slice(name.end, to).trimEnd().length, words, spans);
  let first = at;
  while (first > 0 && !endsSentence(words[first - 1])) first--;
  let last = at + 1;
  while (last < words.length && !endsSentence(words[last])) last++;
  return { words, spans, at, first, last, language: languageAround(words, first, at, last) };
}
