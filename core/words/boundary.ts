/** Where a word starts and ends in folded text. A change of script is a boundary. */
import { isKoreanSuffix } from './korean-suffixes';
import { codeAt, scriptOf, type Script } from './script';

const HYPHEN = 45;
const UNDERSCORE = 95;
const LONGEST_SUFFIX = 12;

/** Whether `aidlc` goes on, from `offset` in the direction of `step`, as in `aidlc-docs` or `aidlc__x`. */
function isJoined(text: string, offset: number, step: 1 | -1, script: Script): boolean {
  if (codeAt(text, offset) === HYPHEN) return scriptOf(codeAt(text, offset + step)) === script;
  let beyond = offset;
  while (codeAt(text, beyond) === UNDERSCORE) beyond += step;
  return beyond !== offset && scriptOf(codeAt(text, beyond)) !== 'none';
}

export function startsWord(text: string, start: number): boolean {
  const script = scriptOf(codeAt(text, start));
  if (start === 0 || script === 'none' || script === 'unspaced') return true;
  return scriptOf(codeAt(text, start - 1)) !== script && !isJoined(text, start - 1, -1, script);
}

/** The same few suffixes come again and again in a long prompt. */
const knownSuffixes = new Map<string, boolean>();

export function endsWord(text: string, end: number): boolean {
  const script = scriptOf(codeAt(text, end - 1));
  if (end === text.length || script === 'none' || script === 'unspaced') return true;
  if (scriptOf(codeAt(text, end)) !== script) return !isJoined(text, end, 1, script);
  if (script !== 'hangul') return false;

  let suffixEnd = end;
  while (scriptOf(codeAt(text, suffixEnd)) === 'hangul') if (++suffixEnd > end + LONGEST_SUFFIX) return false;
  const tail = text.slice(end - 1, suffixEnd);
  let isSuffix = knownSuffixes.get(tail);
  if (isSuffix === undefined) {
    isSuffix = isKoreanSuffix(tail[0]!, tail.slice(1));
    if (knownSuffixes.size < 1000) knownSuffixes.set(tail, isSuffix);
  }
  return isSuffix;
}
