import { t } from '@vscode/l10n';
import { areSiblings } from '../../catalogue/placement';
import { profilesOf, type WeightedTerm } from '../../skills/profiles';
import { likeliestMixUp, overlaps } from '../../skills/rivals';
import { skillsOf, type Skill } from '../../skills/skill';
import type { Rule } from '../rule';
import { atDescriptionKey } from './description';
import { adviceSubjects, onceIfHabit } from './subjects';

/** Among hundreds of skills nearly every word recurs, and a rare one is enough. */
const RARE_SHARE = 0.03;

export const skillNoUniqueTerm: Rule = {
  id: 'skill-no-unique-term',
  severity: 'hint',
  documentation: `A description with no word of its own: each is commonplace, or is in a sibling's description too.

Name what only this skill deals with: a product, a file format, a system, a step of your process.`,

  check(project) {
    const { all, byTerm } = profilesOf(skillsOf(project));
    const isOwn = (skill: Skill, { key, weight }: WeightedTerm): boolean => {
      if (weight < 1) return false;
      const holders = byTerm.get(key)!;
      return (
        holders.length <= all.length * RARE_SHARE ||
        holders.every(({ index }) => all[index]!.skill === skill || !areSiblings(skill, all[index]!.skill))
      );
    };
    const bland = adviceSubjects(project).filter(
      ({ skill, terms, hasBoundary }) =>
        !hasBoundary &&
        !terms.some((term) => isOwn(skill, term)) &&
        !overlaps(likeliestMixUp(project, skill)),
    );
    const message = t(
      'No word of this description sets the skill apart. Name what only this skill deals with.',
    );
    return onceIfHabit(
      project,
      bland.map(({ skill }) => ({ at: atDescriptionKey(skill), message })),
    );
  },
};
