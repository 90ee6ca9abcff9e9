import { normalize } from '../text/fold';
import { isSpaceOptional } from './script';

const SPACE = 32;

/** True of most words. It spares the hook ICU and regular expressions, whose first use costs more than all keywords. */
function isNormal(word: string): boolean {
  let previous = SPACE;
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    const isPlain = code > 90 ? code < 127 || (code >= 0xac00 && code <= 0xd7a3) : code > SPACE && code < 65;
    if (!isPlain && (code !== SPACE || previous === SPACE)) return false;
    previous = code;
  }
  return previous !== SPACE;
}

/** A keyword or hint as the matcher compares it. Words with one key match the same prompts. */
export function wordKey(word: string): string {
  let key = isNormal(word) ? word : normalize(word);
  for (let space = key.indexOf(' '); space >= 0; space = key.indexOf(' ', space + 1)) {
    if (isSpaceOptional(key.charCodeAt(space - 1), key.charCodeAt(space + 1)))
      key = key.slice(0, space) + key.slice(space + 1);
  }
  return key;
}
