import { t } from '@vscode/l10n';
import { areSiblings } from '../../skills/placement';
import { profilesOf } from '../../skills/profiles';
import { likeliestMixUp, overlaps } from '../../skills/rivals';
import { skillsOf } from '../../skills/skill';
import { weightOf } from '../../skills/terms';
import type { Rule } from '../rule';
import { atDescriptionKey } from './description';
import { adviceSubjects } from './subjects';

export const skillNoUniqueTerm: Rule = {
  id: 'skill-no-unique-term',
  severity: 'hint',
  documentation: `A description with no word of its own: each is commonplace, or is in a sibling's description too.

Name what only this skill deals with: a product, a file format, a system, a step of your process.`,

  *check(project) {
    const { byTerm } = profilesOf(skillsOf(project));
    for (const { skill, terms, hasBoundary } of adviceSubjects(project)) {
      const isOwn = (key: string): boolean =>
        weightOf(key) === 1 &&
        byTerm.get(key)!.every((other) => other.skill === skill || !areSiblings(skill, other.skill));
      if (hasBoundary || [...terms.keys()].some(isOwn) || overlaps(likeliestMixUp(project, skill))) continue;
      const message = t(
        'No word of this description sets the skill apart. Name what only this skill deals with.',
      );
      yield { at: atDescriptionKey(skill), message };
    }
  },
};
