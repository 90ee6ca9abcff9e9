/** Which sibling's description is closest to a skill's, and whether it is too close. */
import { memoize } from '../collections';
import type { Project } from '../project/project';
import { neighbourFinder, type Neighbour } from './neighbours';
import { meaningOf, profilesOf, type Profile, type Profiles } from './profiles';
import { skillsOf, type Skill } from './skill';
import { areToldApart } from './told-apart';

export interface Rival {
  readonly skill: Skill;
  /** How alike the two descriptions are, from 0 to 1. */
  readonly score: number;
  /** The shared words, most telling first. */
  readonly terms: readonly string[];
  /** One of the two descriptions names the other skill, or each has a subject that the other lacks. */
  readonly toldApart: boolean;
  /** 1 or more for two skills that overlap, and 0 for two that are told apart. */
  readonly closeness: number;
}

/** How far the similarity of two skills must be above what is usual for them. */
const OVERLAP_MARGIN = 0.12;
const NEAR = 0.75;
/** No house style excuses more than this. */
const MOST_USUAL = 0.35;
/** Few skills cannot show what is usual. This is assumed for two, and less with each further one. */
const USUAL_FOR_TWO = 0.22;
const ENOUGH_SKILLS = 25;
/** Fewer shared words than this may well be chance, and count for less. */
const ENOUGH_WORDS = 6;

/** The skills of one team or one template are all somewhat alike. Their other neighbours show how much. */
function usualSimilarity(own: Profile, other: Profile, profiles: Profiles): number {
  const runnersUp = [own, other].flatMap((profile) =>
    neighbourFinder(profiles)(profile)
      .filter((neighbour) => neighbour.profile !== own && neighbour.profile !== other)
      .slice(0, 2),
  );
  const seen = runnersUp.reduce((sum, { similarity }) => sum + similarity, 0) / 4;
  const assumed = USUAL_FOR_TWO * (1 - (profiles.all.length - 2) / ENOUGH_SKILLS);
  return Math.min(MOST_USUAL, Math.max(0.85 * seen, assumed));
}

function toRival(own: Profile, { profile, similarity, shared }: Neighbour, profiles: Profiles): Rival {
  const toldApart = areToldApart(own, profile);
  const enough = Math.min(ENOUGH_WORDS, own.substance + profile.substance);
  const certainty = Math.min(1, meaningOf(shared) / enough);
  const excess = toldApart ? 0 : Math.max(0, similarity - usualSimilarity(own, profile, profiles));
  const terms = [...new Set(shared.map(({ word }) => word))];
  return {
    skill: profile.skill,
    score: similarity,
    terms,
    toldApart,
    closeness: (excess * certainty) / OVERLAP_MARGIN,
  };
}

const rivalFinder = memoize((profiles: Profiles) =>
  memoize((own: Profile) => {
    const rivals = neighbourFinder(profiles)(own).map((neighbour) => toRival(own, neighbour, profiles));
    return { closest: rivals[0], likeliestMixUp: rivals.sort((a, b) => b.closeness - a.closeness)[0] };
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
