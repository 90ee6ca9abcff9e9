import type { Cue, Sentence } from '../wording/sentence';

const JAPANESE_AFTER =
  /^(?:モード|フェーズ)?[をはも]?(?!忘れ|飛ばさ|省略[せし][ずな]|スキップ[せし][ずな])[^,をてでがの]{0,6}?(なしで|無しで|抜きで|不要|いらない|要らない|禁止|ないで(?!す)|ないこと|なくて(?:い|よ|大丈夫)|[わさせ]ずに?|必要は?(?:ない|ありません)|止めて|停止して|やめ|無効に|オフに|中止|見送|保留|飛ばして|キャンセルして|スキップ|するな|使うな)|^(ではなく|じゃなく|の代わり|以外)/d;
const CHINESE_DOUBLED = /(?:[别別]忘|不要忘|不要跳[过過]|[别別]跳[过過]|要不要|需不需要|用不用)[^,]{0,6}$/;
const CHINESE_BEFORE =
  /(不要|不用|不需要?|不必|无需|無需|(?<![分特识区级类个性])[别別]|禁止|请勿|請勿)[^,就直只了]{0,8}$|(停止|停掉|关闭|關閉|关掉|關掉|取消|禁用|停用|跳[过過]|退出|[终終]止|而不是)(?:一下)?$/d;
const CHINESE_AFTER =
  /^(?:模式)?[先就也给]*(关掉|关闭|關閉|[暂暫]停|算了|停掉|不用了|不要了|不需要|[别別][用跑开做])/d;

/** Each character of these languages is a word, so an offset of the joined text is nearly an index. */
function cueIn(pattern: RegExp, words: readonly string[], from: number, to: number): Cue | undefined {
  const text = words
    .slice(from, to)
    .map((word) => word[0])
    .join('');
  const [start, end] = pattern.exec(text)?.indices?.slice(1).find(Boolean) ?? [];
  return start === undefined ? undefined : { index: from + start, length: end! - start };
}

export function japaneseRefusal({ words, at, last }: Sentence): Cue | undefined {
  return cueIn(JAPANESE_AFTER, words, at + 1, last);
}

export function chineseRefusal({ words, first, at, last }: Sentence): Cue | undefined {
  if (CHINESE_DOUBLED.test(words.slice(first, at).join(''))) return undefined;
  return cueIn(CHINESE_BEFORE, words, first, at) ?? cueIn(CHINESE_AFTER, words, at + 1, last);
}
