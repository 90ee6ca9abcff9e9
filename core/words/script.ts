import type { Span } from '../text/span';

/**
 * How a character's script marks the end of a word. Code ranges, not `\p{…}`:
 * compiling one such class costs a good part of the hook's time budget.
 */
export type Script = 'none' | 'spaced' | 'hangul' | 'unspaced';

export const HYPHEN = 45;
export const UNDERSCORE = 95;

const SPACED_PUNCTUATION = [0xd7, 0xf7, 0x60c, 0x61b, 0x61f, 0x964];

/** 0 past either end. One `charCodeAt` out of range would cost its caller V8's fast code for good. */
export function codeAt(text: string, offset: number): number {
  return offset >= 0 && offset < text.length ? text.charCodeAt(offset) : 0;
}

/** For folded text, which has no upper case. Past either end of a string it is 'none'. */
export function scriptOf(code: number): Script {
  if (!(code >= 0xc0)) return (code >= 97 && code <= 122) || (code >= 48 && code <= 57) ? 'spaced' : 'none';
  if (code >= 0xac00) return code <= 0xd7a3 ? 'hangul' : 'none';
  if (code >= 0x3040)
    return (code <= 0x30ff && code !== 0x30fb) || (code >= 0x3400 && code <= 0x9fff) ? 'unspaced' : 'none';
  if (code < 0xe00) return SPACED_PUNCTUATION.includes(code) ? 'none' : 'spaced';
  if (code < 0xf00) return 'unspaced';
  return (code >= 0x10a0 && code <= 0x10ff) || (code >= 0x1e00 && code <= 0x1fff) ? 'spaced' : 'none';
}

export function isWhitespace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13) || code === 0x2028 || code === 0x2029 || code === 0x1680;
}

/** Korean spacing varies from writer to writer, and Japanese and Chinese have none. */
export function isSpaceOptional(before: number, after: number): boolean {
  const [left, right] = [scriptOf(before), scriptOf(after)];
  return left === 'hangul' || left === 'unspaced' || right === 'hangul' || right === 'unspaced';
}

/** Whether a `-` or `_` stands here, between two letters. */
export function isJoiner(text: string, offset: number): boolean {
  const code = codeAt(text, offset);
  if (code !== HYPHEN && code !== UNDERSCORE) return false;
  return scriptOf(codeAt(text, offset - 1)) !== 'none' && scriptOf(codeAt(text, offset + 1)) !== 'none';
}

/** The end of the run of one script's letters that starts at `start`, but no further than `limit`. */
export function runEnd(text: string, start: number, script: Script, limit = text.length): number {
  const last = Math.min(limit, text.length);
  let end = start;
  for (; end < last; end++) {
    const code = text.charCodeAt(end);
    // Most letters are these, and under QuickJS a call for each would double the time.
    if ((code >= 97 && code <= 122 ? 'spaced' : scriptOf(code)) !== script) break;
  }
  return end;
}

/** Visits each offset at which a word could start. */
export function forEachStart(text: string, { start, end }: Span, visit: (offset: number) => void): void {
  for (let offset = start; offset < end; offset++) {
    if (text[offset] === ' ') continue;
    visit(offset);
    offset = Math.max(offset, runEnd(text, offset, 'spaced', end) - 1);
  }
}
