/** Which sibling's description is closest to a skill's, and whether it is too close. */
import { memoize } from '../collections';
import type { Project } from '../project/project';
import { areSiblings } from './placement';
import { namesOf, profilesOf, type Profile, type Profiles } from './profiles';
import { skillsOf, type Skill } from './skill';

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

/** Short descriptions share a large part of their words by chance, so they must share more. */
function overlapThreshold(a: Profile, b: Profile): number {
  return Math.min(0.75, 0.2 + 2.4 / Math.sqrt(a.substance * b.substance));
}

function handsOver(from: Profile, to: Profile): boolean {
  return from.handsOverTo.size > 0 && namesOf(to.skill).some((name) => from.handsOverTo.has(name));
}

function compare(own: Profile, other: Profile): Rival {
  const shared = [...own.terms.values()].filter(({ key }) => other.terms.has(key));
  const score = shared.reduce((sum, { weight }) => sum + weight ** 2, 0) / (own.length * other.length);
  const toldApart = handsOver(own, other) || handsOver(other, own);
  const closeness = toldApart ? 0 : score / overlapThreshold(own, other);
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
    const rivals = candidatesFor(own, profiles).map((other) => compare(own, other));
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

export function overlaps(rival: Rival | undefined): rival is Rival {
  return rival !== undefined && rival.closeness >= 1;
}
