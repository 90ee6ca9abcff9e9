/** The typos that are safe to read past: two neighbours swapped, or a letter doubled or undoubled, in a longer word. */
import { basesOf } from './english-forms';
import type { Branch } from './trie';

const MIN_LENGTH = 5;
const NONE: readonly Branch[] = [];

/** Words that are one such slip from another word. Someone who types one means it. */
const REAL_WORDS =
  ' alien aline alter altitude ample anal angel angle arise arrest asses barely bark barley beast bellow ' +
  'below blots boast bolts boost booth boots both bots brake bras bred brian brunt bugle bulge burnt calms ' +
  'cannon canon canvas canvass cares carton cartoon carve casual causal clams clasp coast coma comma ' +
  'commandeer commander complaint compliant complies coral corny corps corral crave creep crepe cries crony ' +
  'cures cuter cutter dairy desert dessert devote devotee diary dimer dimmer diner dinner discreet discrete ' +
  'discus discuss drier droop drop duly elapse entries exist farm fibber fiber filed filer files filler ' +
  'fined fired fires flies forth frame fried fries froth fury garter gods grater groove grove holy inches ' +
  'lairs later latitude latter leaps liars lions liter litter loins loose looser lose loser lots mantel ' +
  'mantle maple marital martial mate mines minuet minute mouse mousse mutter needles nicest nose nuclear ' +
  'odors option pares perfect piles planer planner plies potion prefect preform pried princes pure quiet ' +
  'quite raise rarest refuge refugee retries rogue rooster roots roster rouge rudder sacred salon saloon ' +
  'salt salve satin scared scoop scope shot sign signer silver sing singer slate slave sliver smoother ' +
  'smother soldier solider spares sped spilt split stain step stop suing super supper there three tiers ' +
  'tiled tilt tiny tired tires title tone trail treaties trial tried tries unclear under unite untie using ' +
  'waist waiver warps wraps wrist ';

function isRealWord(typed: string): boolean {
  return [typed, ...basesOf(typed)].some((word) => REAL_WORDS.includes(` ${word} `));
}

/** Where a word meets its ending, one letter tells words apart: scraping and scrapping, exits and exist. */
function endOfSafeLetters(word: string, typed: string): number {
  if (word !== typed) return word.length - 2;
  return /.(?:ing|ed)$|[^eisu]s$/.exec(typed)?.index ?? word.length;
}

/**
 * Where a word leads from `from` once a typo at `index` is mended. `before` is where its letters up to there lead.
 * `word` is what was typed, or its base.
 */
export function mendings(
  from: Branch,
  before: Branch,
  index: number,
  word: string,
  typed: string,
): readonly Branch[] {
  const [letter, neighbour] = [word[index]!, word[index + 1]];
  const next = before.child(letter);
  const swappedOrSingle = letter === neighbour ? next : before.child(neighbour)?.child(letter);
  const doubled = next?.child(letter);
  if ((!swappedOrSingle && !doubled) || index >= endOfSafeLetters(word, typed)) return NONE;
  return [swappedOrSingle?.descend(word.slice(index + 2)), doubled?.descend(word.slice(index + 1))].filter(
    (branch): branch is Branch =>
      branch !== undefined &&
      branch.depth - from.depth >= MIN_LENGTH &&
      /^[a-z]+$/.test(word) &&
      !isRealWord(typed),
  );
}
