/** Which sibling's description is closest to a skill's, and whether it is too close. */
import { memoize } from '../collections';
import type { Project } from '../project/project';
import { areSiblings } from './placement';
import { nameKeysOf, namesOf, profilesOf, type Profile, type Profiles } from './profiles';
import { skillsOf, type Skill } from './skill';
import { weightOf, type Term } from './terms';

export interface Rival {
  readonly skill: Skill;
  /** The cosine of the two descriptions, from 0 to 1. */
  readonly score: number;
  /** The shared words, most telling first. */
  readonly terms: readonly string[];
  /** One of the two descriptions sends some requests to the other skill. */
  readonly toldApart: boolean;
  /** The score over the one at which these two would overlap. It is 0 for a pair that is told apart. */
  readonly closeness: number;
}

/** Each skill follows its rarest terms to this many others at most, which keeps the whole search linear. */
const MOST_VISITS = 600;
const MOST_COMPARED = 8;
const NEAR = 0.8;
const LOWEST_THRESHOLD = 0.19;
const HIGHEST_THRESHOLD = 0.75;
const VARIANT_THRESHOLD = 0.95;
const SMALL_PROJECT_MARGIN = 1;
/** The score times the number of shared words. */
const EVIDENCE_NEEDED = 1.6;

/** The words of its name that the other's lacks. */
function nameDifference({ skill }: Profile, other: Profile): string[] {
  return [...nameKeysOf(skill)].filter((key) => !nameKeysOf(other.skill).has(key));
}

/** As in deploy-staging and deploy-production: the names differ in one word, which only its own description has. */
function isVariantOf(own: Profile, other: Profile): boolean {
  const [word, ...more] = nameDifference(own, other);
  return (
    word !== undefined &&
    more.length === 0 &&
    nameKeysOf(own.skill).size > 1 &&
    own.terms.has(word) &&
    !other.terms.has(word)
  );
}

/**
 * The score from which two descriptions overlap. A few shared words can be a large part of short descriptions by
 * chance, and among few skills we cannot see which words the whole project uses. Both call for a higher score.
 */
function overlapThreshold(own: Profile, other: Profile, shared: readonly Term[], skills: number): number {
  if (isVariantOf(own, other) && isVariantOf(other, own)) return VARIANT_THRESHOLD;
  const evidence = shared.reduce((sum, { key }) => sum + weightOf(key), 0);
  const least = LOWEST_THRESHOLD + SMALL_PROJECT_MARGIN / Math.max(skills, 10);
  return Math.min(HIGHEST_THRESHOLD, Math.max(least, EVIDENCE_NEEDED / evidence));
}

function handsOver(from: Profile, to: Profile): boolean {
  return from.handsOverTo.size > 0 && namesOf(to.skill).some((name) => from.handsOverTo.has(name));
}

function compare(own: Profile, other: Profile, skills: number): Rival {
  const shared = [...own.terms.values()].filter(({ key }) => other.terms.has(key));
  const score = shared.reduce((sum, { weight }) => sum + weight ** 2, 0) / (own.length * other.length);
  const toldApart = handsOver(own, other) || handsOver(other, own);
  const closeness = toldApart ? 0 : score / overlapThreshold(own, other, shared, skills);
  return {
    skill: other.skill,
    score,
    terms: [...new Set(shared.map(({ word }) => word))],
    toldApart,
    closeness,
  };
}

function candidatesFor(own: Profile, { byTerm }: Profiles): Profile[] {
  const shares = new Map<Profile, number>();
  let visits = 0;
  for (const { key, weight } of own.terms.values()) {
    for (const other of byTerm.get(key)!) {
      if (++visits > MOST_VISITS) break;
      shares.set(other, (shares.get(other) ?? 0) + weight ** 2 / other.length);
    }
  }
  const best: Profile[] = [];
  for (const [other, share] of shares) {
    if (best.length === MOST_COMPARED && share <= shares.get(best.at(-1)!)!) continue;
    if (other === own || !areSiblings(own.skill, other.skill)) continue;
    best.splice(best.findLastIndex((kept) => shares.get(kept)! >= share) + 1, 0, other);
    best.length = Math.min(best.length, MOST_COMPARED);
  }
  return best;
}

const rivalFinder = memoize((profiles: Profiles) =>
  memoize((own: Profile) => {
    const rivals = candidatesFor(own, profiles).map((other) => compare(own, other, profiles.all.length));
    const [closest] = rivals.sort((a, b) => b.score - a.score);
    const [likeliestMixUp] = rivals.sort((a, b) => b.closeness - a.closeness);
    return { closest, likeliestMixUp };
  }),
);

function rivalsOf(project: Project, skill: Skill): { closest?: Rival; likeliestMixUp?: Rival } {
  const profiles = profilesOf(skillsOf(project));
  const own = profiles.bySkill.get(skill);
  return own ? rivalFinder(profiles)(own) : {};
}

/** The sibling whose description is most like this skill's, if any shares a word with it. */
export function closestRival(project: Project, skill: Skill): Rival | undefined {
  return rivalsOf(project, skill).closest;
}

/** The sibling that the model is likeliest to take this skill for. */
export function likeliestMixUp(project: Project, skill: Skill): Rival | undefined {
  return rivalsOf(project, skill).likeliestMixUp;
}

export function overlaps(rival: Rival | undefined): boolean {
  return rival !== undefined && rival.closeness >= 1;
}

/** Overlapping, or not far from it. */
export function isNear({ closeness }: Rival): boolean {
  return closeness >= NEAR;
}
