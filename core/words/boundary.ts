/** Where a word starts and ends in folded text. A change of script is a boundary. */
import { fitBeforeHangul } from './korean-compounds';
import { Fit } from './place';
import { codeAt, HYPHEN, scriptOf, UNDERSCORE, type Script } from './script';

const MOST_UNDERSCORES = 20;
/** It joins two steps, and each is still meant: "commit-and-push". */
export const AND = '-and-';

/** Whether `aidlc` goes on, from `offset` in the direction of `step`, as in `aidlc-docs` or `aidlc__x`. */
function isJoined(text: string, offset: number, step: 1 | -1, script: Script): boolean {
  if (codeAt(text, offset) === HYPHEN) return scriptOf(codeAt(text, offset + step)) === script;
  let count = 0;
  while (count < MOST_UNDERSCORES && codeAt(text, offset + count * step) === UNDERSCORE) count++;
  return count > 0 && scriptOf(codeAt(text, offset + count * step)) !== 'none';
}

export function startsWord(text: string, start: number): boolean {
  const script = scriptOf(codeAt(text, start));
  if (start === 0 || script === 'none' || script === 'unspaced') return true;
  return scriptOf(codeAt(text, start - 1)) !== script && !isJoined(text, start - 1, -1, script);
}

/** How well a word ends here, if it does at all. */
export function fitAtEnd(text: string, end: number): Fit | undefined {
  const script = scriptOf(codeAt(text, end - 1));
  if (end === text.length || script === 'none' || script === 'unspaced') return Fit.same;
  if (scriptOf(codeAt(text, end)) === script)
    return script === 'hangul' ? fitBeforeHangul(text, end) : undefined;
  if (!isJoined(text, end, 1, script)) return Fit.same;
  return text.startsWith(AND, end) ? Fit.guess : undefined;
}
