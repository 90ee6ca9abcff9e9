/** From an English word to the words that it may be a form of. A wrong guess is harmless unless it is a word too. */

/** Each form, then its base. */
const IRREGULAR =
  ' ran:run built:build wrote:write written:write made:make sent:send began:begin begun:begin broke:break ' +
  'broken:break brought:bring chose:choose chosen:choose drew:draw drawn:draw froze:freeze frozen:freeze ' +
  'hid:hide hidden:hide kept:keep spun:spin swept:sweep taught:teach took:take taken:take tore:tear torn:tear ' +
  'thought:think undid:undo undone:undo rebuilt:rebuild reran:rerun rewrote:rewrite rewritten:rewrite ' +
  'indices:index analysis:analyze analyses:analysis diagnosis:diagnose summary:summarize deployment:deploy ' +
  'assessment:assess improvement:improve installation:install explanation:explain comparison:compare ';

/** They only look like forms: news is not new. */
const NOT_FORMS = ' news https its his yes does goods means evening morning ';

/** They are nouns in their own right, so as keywords they do not stand for the shorter word. */
const OWN_NOUNS =
  ' accounting banking billing booking building engineering heading landing learning listing logging marketing ' +
  'meeting padding parking pricing rating routing setting settings shipping staging trading training warning ' +
  'windows rails pandas teams analytics graphics economics ';

/** After `re`, most verbs are other words: lease, search, solve, view. These are not. */
const REPEATABLE =
  ' analyze audit build bundle calculate check commit compile configure deploy design evaluate format generate ' +
  'implement index install lint load merge package plan publish push review run scan summarize sync test ' +
  'translate triage upload validate verify write ';

/**
 * Before a hyphen they say how a thing is done, or to what: auto-commit is a commit. It is a list, as most other
 * compounds are a name, a time or the opposite: my-test, pre-commit, no-verify.
 */
const MODIFIERS =
  ' re auto force batch bulk mass quick deep full hot live dry double cross spot sanity fact type spell health ' +
  'self peer code security design pr git squash unit smoke e2e integration regression load stress fuzz bug ';

const NOUN_ENDINGS: readonly [ending: string, ...bases: string[]][] = [
  ['ification', 'ify'],
  ['mentation', 'ment'],
  ['ation', 'ate', 'e'],
];

const NONE: readonly string[] = [];

const isIn = (list: string, word: string): boolean => list.includes(` ${word} `);

function singulars(word: string): readonly string[] {
  const stem = word.slice(0, -1);
  // Of two letters, only an abbreviation has a plural: PRs.
  if (stem.endsWith('s') || stem.length < 2 || (stem.length === 2 && /[aeiou]/.test(stem))) return NONE;
  if (word.endsWith('ies')) return [`${word.slice(0, -3)}y`, stem];
  return /(?:[sxzo]|[cs]h)e$/.test(stem) ? [stem, word.slice(0, -2)] : [stem];
}

/** `stem` is what stands before -ed or -ing. */
function verbs(stem: string): readonly string[] {
  if (!/[aeiouy]/.test(stem)) return NONE;
  if (stem.at(-1) === stem.at(-2) && !/(?:ss|ll|ff|^.dd)$/.test(stem)) return [stem.slice(0, -1)];
  if (/[aeiou].*[aeiou]ll$/.test(stem)) return [stem, stem.slice(0, -1)];
  // A short verb would have doubled its last letter: "planed" is of "plane".
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) ? [`${stem}e`] : [stem, `${stem}e`];
}

function regularBases(word: string): readonly string[] {
  if (word.endsWith('s')) return singulars(word);
  if (word.endsWith('ing')) return verbs(word.slice(0, -3));
  if (word.endsWith('ied')) return [`${word.slice(0, -3)}y`];
  return word.endsWith('ed') && !word.endsWith('eed') ? verbs(word.slice(0, -2)) : NONE;
}

function derivedFrom(word: string): readonly string[] {
  if (word.length < 9 || !word.endsWith('ation')) return NONE;
  const [ending, ...bases] = NOUN_ENDINGS.find(([one]) => word.endsWith(one))!;
  return bases.map((base) => word.slice(0, -ending.length) + base);
}

let irregular: Map<string, string> | undefined;

function otherBases(word: string): readonly string[] {
  irregular ??= new Map(
    IRREGULAR.trim()
      .split(' ')
      .map((pair) => pair.split(':') as [string, string]),
  );
  const base = irregular.get(word);
  return base ? [base] : derivedFrom(word);
}

/** For a word of a prompt: commits, committed, built, migrations, optimise. */
export function basesOf(word: string): readonly string[] {
  let bases = otherBases(word);
  const regular = regularBases(word);
  if (regular.length > 0 && !isIn(NOT_FORMS, word))
    bases = [...bases, ...regular, ...(word.endsWith('s') ? regular.flatMap(otherBases) : NONE)];
  if (word.length < 7 || !/[iy][sz]/.test(word)) return bases;
  const respelt = [word, ...bases].flatMap((one) =>
    /[iy][sz]e$/.test(one) ? one.slice(0, -2) + (one.endsWith('se') ? 'ze' : 'se') : NONE,
  );
  return [...bases, ...respelt];
}

/** For a word of a keyword: `tests` stands for test too, and `debugging` for debug. */
export function plainerWords(word: string): readonly string[] {
  if (!/(?:[^siu]s|ing)$/.test(word) || isIn(NOT_FORMS, word) || isIn(OWN_NOUNS, word)) return NONE;
  return regularBases(word).filter((base) => base.startsWith(word.slice(0, 3)));
}

/** Whether a compound that starts with this word and a hyphen still means its second word. */
export function isModifier(word: string): boolean {
  return isIn(MODIFIERS, word);
}

/** The verb in "redeploy". */
export function repeatedVerb(word: string): string | undefined {
  return word.startsWith('re') && isIn(REPEATABLE, word.slice(2)) ? word.slice(2) : undefined;
}
