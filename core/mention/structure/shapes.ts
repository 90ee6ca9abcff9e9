import { isBlank, isDigit, isLetterOrDigit } from '../characters';
import { FIRST_WORDS } from '../cues/layout';
import * as cues from '../cues/line-shapes';
import type { LineShape } from '../cues/line-shapes';
import { skipBlanks } from './lines';

const MAX_HEAD = 80;

/** The shapes that a line could have, by its first word. Most prose has none. */
export function possibleShapes(text: string, start: number, end: number): readonly LineShape[] | undefined {
  const first = text.charCodeAt(start);
  if (isDigit(first)) return cues.NUMBER_LINES;
  if (first === 0x5b) return cues.BRACKET_LINES;
  if (!isLetterOrDigit(first)) return cues.SYMBOL_LINES;
  let index = start;
  for (const limit = Math.min(end, start + MAX_HEAD); index < limit; index++) {
    const code = text.charCodeAt(index);
    if (isBlank(code)) break;
    if (code === 0x3a && skipBlanks(text, index + 1, end) === end) return cues.BARE_LABEL_LINES;
    if (code === 0x3a || code === 0x40 || isDigit(code)) return cues.LABEL_LINES;
    if (code === 0x2c && !isBlank(text.charCodeAt(index + 1))) return cues.LABEL_LINES;
  }
  const second = text.charCodeAt(index + 1);
  if (FIRST_WORDS.has(text.slice(start, index))) return cues.WORD_LINES;
  if (/:\d\d(?: [ap]m)?\s*$/.test(text.slice(Math.max(start, end - 10), end))) return cues.CHAT_HEADERS;
  if (index < end && (second === 0x20 || text[index] === '\t')) return cues.COLUMN_LINES;
  return second === 0x5b || second === 0x28 ? cues.LABEL_LINES : undefined;
}
