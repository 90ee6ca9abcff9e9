/** Which sibling's description is closest to a skill's, and whether it is too close. */
import { listingOf, MAX_LISTING_LENGTH } from '../catalogue/fields';
import { memoize } from '../collections';
import type { Project } from '../project/project';
import { neighboursOf } from './neighbours';
import { meaningOf, profilesOf, type Profile, type Profiles } from './profiles';
import { skillsOf, skillsOnMachine, type Skill } from './skill';
import { areToldApart, haveOwnSubjects, openAlike } from './told-apart';

export interface Rival {
  readonly skill: Skill;
  /** How much of each description the other one repeats, from 0 to 1. */
  readonly score: number;
  /** The terms that both have, most telling first: as this skill writes each, and as the rival does. */
  readonly shared: readonly (readonly [own: string, theirs: string])[];
  /** One of the two descriptions names the other skill, or each has a subject that the other lacks. */
  readonly toldApart: boolean;
  /** The score, less where it rests on few words or on a template. It is 0 for two skills that are told apart. */
  readonly closeness: number;
}

/** The least closeness of two wordings of one description, of two that overlap, and of two that come near that. */
export const CLOSENESS = { same: 0.46, overlapping: 0.36, near: 0.3 };

/** Fewer shared words than this may well be chance, and count for less. */
const ENOUGH_WORDS = 7;
/** Any two skills of one team are about this alike. More than that, for several at once, comes from a template. */
const USUAL_LIKENESS = 0.15;
const MOST_FROM_TEMPLATE = 0.5;

/** A description that another repeats wholly is at least this like it, however much more that one says. */
const WHOLLY = 0.9;
const EXCERPT = 0.45;

/** How much of a description the other one repeats. */
function repeated({ terms }: Profile, other: Profile): number {
  let [kept, lost] = [0, 0];
  for (const { key, share, loss } of terms) {
    if (other.byKey.has(key)) kept += share;
    else lost += loss;
  }
  return kept && kept / (kept + lost);
}

/** Skills on one subject have much in common too, but each also says what the other does not. */
function likeness(a: Profile, b: Profile): number {
  const [ofA, ofB] = [repeated(a, b), repeated(b, a)];
  return Math.max(Math.sqrt(ofA * ofB), Math.max(ofA, ofB) >= WHOLLY ? EXCERPT : 0);
}

function toRival(own: Profile, other: Profile, score: number, houseStyle: number): Rival {
  const shared = own.terms.filter(({ key }) => other.byKey.has(key));
  const certainty = Math.min(1, meaningOf(shared) / Math.min(ENOUGH_WORDS, own.substance + other.substance));
  const closeness = (Math.max(0, score - houseStyle) / (1 - houseStyle)) * Math.sqrt(certainty);
  const toldApart =
    areToldApart(own, other) ||
    (haveOwnSubjects(own, other) && (closeness < CLOSENESS.same || !openAlike(own, other)));
  return {
    skill: other.skill,
    score,
    shared: shared.map(({ key, word }) => [word, other.byKey.get(key)!.word]),
    toldApart,
    closeness: toldApart ? 0 : closeness,
  };
}

const rivalFinder = memoize((profiles: Profiles) =>
  memoize((own: Profile) => {
    const scored = neighboursOf(own, profiles)
      .map((other) => ({ other, score: likeness(own, other) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const houseStyle = Math.min(MOST_FROM_TEMPLATE, Math.max(0, (scored[2]?.score ?? 0) - USUAL_LIKENESS));
    const rivals = scored.map(({ other, score }) => toRival(own, other, score, houseStyle));
    return { closest: rivals[0], likeliestMixUp: rivals.sort((a, b) => b.closeness - a.closeness)[0] };
  }),
);

function rivalsOf(among: readonly Skill[], skill: Skill): { closest?: Rival; likeliestMixUp?: Rival } {
  const profiles = profilesOf(among);
  const own = profiles.bySkill.get(skill);
  return own ? rivalFinder(profiles)(own) : {};
}

/** The sibling or installed skill whose description is most like this one's, if any shares a word with it. */
export function closestRival(project: Project, skill: Skill): Rival | undefined {
  return rivalsOf(skillsOnMachine(project), skill).closest;
}

/** The sibling that the model is likeliest to take this skill for. */
export function likeliestMixUp(project: Project, skill: Skill, among = skillsOf(project)): Rival | undefined {
  return rivalsOf(among, skill).likeliestMixUp;
}

export function overlaps(rival: Rival | undefined): boolean {
  return rival !== undefined && rival.closeness >= CLOSENESS.overlapping;
}

function hasWord({ fields }: Skill, word: string): boolean {
  const text = listingOf(fields).slice(0, MAX_LISTING_LENGTH).toLowerCase();
  // Other scripts join particles to a word, or have no spaces.
  return /^[a-z\d]+$/.test(word) ? text.split(/[^a-z\d]+/).includes(word) : text.includes(word);
}

/** The words that stand in both descriptions, and the pairs of different words that were taken as the same. */
export function sharedWords(skill: Skill, rival: Rival): { same: string[]; alike: [string, string][] } {
  const same = new Set<string>();
  const alike: [string, string][] = [];
  for (const [own, theirs] of rival.shared) {
    const inBoth = [own, theirs].find((word) => hasWord(skill, word) && hasWord(rival.skill, word));
    if (inBoth !== undefined) same.add(inBoth);
    else if (hasWord(skill, own) && hasWord(rival.skill, theirs)) alike.push([own, theirs]);
  }
  return { same: [...same], alike };
}
