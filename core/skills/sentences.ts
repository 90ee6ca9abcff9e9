/** A description sentence by sentence: some say what the skill is for, others what it is not for. */
import { memoize } from '../collections';
import type { Span } from '../text/span';
import { listingOf, MAX_LISTING_LENGTH, type SkillFields } from '../catalogue/fields';

export interface Sentence {
  readonly text: string;
  /** It rules a case out: "Not for scanned files." */
  readonly excludes: boolean;
}

const SENTENCE_BREAK =
  /(?<=[.!?;。])\s+|\s[-–—]\s|\n\s*(?=[-*•]\s)|\s(?=\((?:for|not|use|see)\b)|,\s+(?=(?:but )?not for\b)/i;
const EXCLUSION =
  /^\W*(?:but )?(?:not (?:for|when|to be|intended|meant)|(?:do not|don['’]t|never) (?:use|trigger|invoke)|skip (?:for|when|if))\b|(?:사용하지|쓰지) ?(?:않|마|말)|(?:용도|대상)[이가] 아[니닙님]/i;
const CONTRAST =
  /\b(?:instead|rather than|unlike|otherwise|not for|belongs? to|handled by)\b|대신|말고|아니라|달리|경계 ?[:—–-]/i;
const NAME = /(?<![\w/.:-])\/?(?:[a-z0-9][\w-]*:)?[a-z0-9][\w-]*|(?<=(?:^|[\s(`])\/)[가-힣][가-힣\w-]*/gi;
const POINTS_AHEAD =
  /(?:\b(?:use|see|prefer|try)(?: the)?|(?:때|경우)(?:는|에는|엔)|[이라다]면,?) ?[`"'*]*$/i;
const POINTS_BACK = /^[`"'*]* ?(?:스킬)?(?:[을를] ?|으?로 ?| )?(?:사용|이용|참고|참조|쓰|쓴|씁)/;
/** "엑셀은 make-sheet, 문서는 make-doc." */
const TOPIC_AHEAD = /[은는] [`"'*]*$/;
const ITEM_END = /^[`"'*]*(?:[,.)]|$)/;
const REACH = 16;

/** Whether the words around a name send the reader to it: "use X", "X 를 사용". */
export function isPointedAt(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  return (
    POINTS_AHEAD.test(before) || POINTS_BACK.test(after) || (TOPIC_AHEAD.test(before) && ITEM_END.test(after))
  );
}

/**
 * The skills that a sentence names to use in this one's place, in lower case.
 * A plain word such as "review" counts only where it is marked as a name or pointed at.
 */
export function namesHandedTo({ text, excludes }: Sentence, isName: (word: string) => boolean): string[] {
  const names: string[] = [];
  for (const { 0: written, index: start } of text.matchAll(NAME)) {
    const plain = written.replace(/^\//, '').toLowerCase();
    const name = [plain, plain.replaceAll('_', '-')].find(isName);
    if (name === undefined) continue;
    const end = start + written.length;
    const hasSlash = written.startsWith('/') || text[start - 1] === '/';
    const looksLikeName =
      /[-:]/.test(name) || text[start - 1] === '`' || /^ (?:skill|스킬)/.test(text.slice(end, end + REACH));
    const isContrasted = looksLikeName && (excludes || CONTRAST.test(text));
    if (hasSlash || isContrasted || isPointedAt(text, { start, end })) names.push(name);
  }
  return names;
}

/** Only as far as the model is shown them. */
export const sentencesOf = memoize((fields: SkillFields): readonly Sentence[] =>
  listingOf(fields)
    .slice(0, MAX_LISTING_LENGTH)
    .split(SENTENCE_BREAK)
    .map((text) => ({ text, excludes: EXCLUSION.test(text) })),
);
