import { normalize } from '../text/fold';
import { isJoiner, isSpaceOptional } from './script';

/** True of most words, which then need no folding. */
const NORMAL = /^[!-@[-~가-힣]+(?: [!-@[-~가-힣]+)*$/;

function withoutOptionalSpaces(word: string): string {
  let text = word;
  for (let space = text.indexOf(' '); space >= 0; space = text.indexOf(' ', space + 1)) {
    if (isSpaceOptional(text.charCodeAt(space - 1), text.charCodeAt(space + 1)))
      text = text.slice(0, space) + text.slice(space + 1);
  }
  return text;
}

/** Equal for words that differ only in letter case, Unicode form or the spaces beside Hangul. */
export function spellingOf(word: string): string {
  return withoutOptionalSpaces(NORMAL.test(word) ? word : normalize(word));
}

/** What a keyword or hint is looked up by. Here `code-review`, `code_review` and `code review` are one word. */
export function wordKey(word: string): string {
  const spelling = spellingOf(word);
  if (spelling.startsWith('/') || !(spelling.includes('-') || spelling.includes('_'))) return spelling;
  return withoutOptionalSpaces(
    spelling.replace(/[-_]/g, (mark, offset: number) => (isJoiner(spelling, offset) ? ' ' : mark)),
  );
}
