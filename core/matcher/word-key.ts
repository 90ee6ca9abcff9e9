import { normalize } from '../text/fold';
import { isSpaceOptional } from './script';

/** A keyword or hint as the matcher compares it. Words with one key match the same prompts. */
export function wordKey(word: string): string {
  // Most words are already in their normal form, but for case.
  if (/^(?:[!-~]+(?: [!-~]+)*|[가-힣]+)$/.test(word)) return word.toLowerCase();
  return normalize(word).replace(/ /g, (space, offset: number, text: string) =>
    isSpaceOptional(text.charCodeAt(offset - 1), text.charCodeAt(offset + 1)) ? '' : space,
  );
}
