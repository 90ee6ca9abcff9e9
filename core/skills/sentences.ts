/** A description sentence by sentence: some say what the skill is for, others what it is not for. */
import { memoize } from '../collections';
import { listingOf, MAX_LISTING_LENGTH, type SkillFields } from './fields';
import { termsOf, type Term } from './terms';

export interface Sentence {
  readonly terms: readonly Term[];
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
  /\b(?:instead|rather than|unlike|otherwise|not for|belongs? to|handled by)\b|대신|말고|아니라|달리|경계/i;
const NAME = /(?<![\w/.:-])\/?(?:[a-z0-9][\w-]*:)?[a-z0-9][\w-]*|(?<=(?:^|[\s(`])\/)[가-힣][가-힣\w-]*/gi;
const POINTS_AHEAD = /(?:\b(?:use|see|prefer|try)(?: the)?|[은는엔면],?|→|->) ?[`"'*]*$/i;
const POINTS_BACK = /^[`"'*]* ?(?:스킬)?(?:[을를] ?|으?로 ?| )?(?:사용|이용|참고|참조|쓰|쓴|씁)/;
const REACH = 16;

/** A plain word such as "review" is taken for a name only where it is marked as one or pointed at. */
function namesHandedTo(sentence: string, contrasts: boolean): string[] {
  return [...sentence.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    const before = sentence.slice(Math.max(0, index - REACH), index);
    const after = sentence.slice(index + name.length, index + name.length + REACH);
    const looksLikeName = /[-:]/.test(name) || before.endsWith('`') || /^ (?:skill|스킬)/.test(after);
    const isHandedTo =
      name.startsWith('/') ||
      before.endsWith('/') ||
      (contrasts && looksLikeName) ||
      POINTS_AHEAD.test(before) ||
      POINTS_BACK.test(after);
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
      return { terms: termsOf(sentence), excludes, handsOverTo };
    }),
);
