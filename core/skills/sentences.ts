/** A description sentence by sentence: some say what the skill is for, others what it is not for. */
import { memoize } from '../collections';
import type { Span } from '../text/span';
import { listingOf, MAX_LISTING_LENGTH, type SkillFields } from './fields';

export interface Sentence {
  readonly text: string;
  /** It rules a case out: "Not for scanned files." */
  readonly excludes: boolean;
  /** The words, in lower case, that may name a skill to use in this one's place. */
  readonly handsOverTo: readonly string[];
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

/** A plain word such as "review" is taken for a name only where it is marked as one or pointed at. */
function namesHandedTo(sentence: string, contrasts: boolean): string[] {
  return [...sentence.matchAll(NAME)].flatMap(({ 0: name, index: start }) => {
    const end = start + name.length;
    const looksLikeName = (): boolean =>
      /[-:]/.test(name) ||
      sentence[start - 1] === '`' ||
      /^ (?:skill|스킬)/.test(sentence.slice(end, end + REACH));
    const hasSlash = name.startsWith('/') || sentence[start - 1] === '/';
    const isHandedTo = hasSlash || (contrasts && looksLikeName()) || isPointedAt(sentence, { start, end });
    return isHandedTo ? [name.replace(/^\//, '').toLowerCase()] : [];
  });
}

/** Only as far as the model is shown them. */
export const sentencesOf = memoize((fields: SkillFields): readonly Sentence[] =>
  listingOf(fields)
    .slice(0, MAX_LISTING_LENGTH)
    .split(SENTENCE_BREAK)
    .map((sentence) => {
      const excludes = EXCLUSION.test(sentence);
      const handsOverTo = namesHandedTo(sentence, excludes || CONTRAST.test(sentence));
      return { text: sentence, excludes, handsOverTo };
    }),
);
