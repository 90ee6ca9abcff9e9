import { t } from '@vscode/l10n';
import { profilesOf } from '../../skills/profiles';
import { CLOSENESS, likeliestMixUp, overlaps } from '../../skills/rivals';
import { skillsOf, type Skill } from '../../skills/skill';
import { printable } from '../../text/display';
import type { Rule } from '../rule';
import { atDescriptionKey, reportPairs } from './description';
import { quoteShared } from './overlap';

export const skillNoBoundary: Rule = {
  id: 'skill-no-boundary',
  severity: 'hint',
  documentation: `Two skills that come close to overlapping, where neither says what it is not for.

One sentence keeps them apart: "Not for scanned files", or better, "For scanned files, use /ocr".`,

  check(project) {
    const isUnbounded = (skill: Skill): boolean =>
      !profilesOf(skillsOf(project)).bySkill.get(skill)!.hasBoundary;
    // Closeness is not the same from both sides.
    const isReportedAsOverlap = (skill: Skill, other: Skill): boolean => {
      const rival = likeliestMixUp(project, other);
      return rival?.skill === skill && overlaps(rival);
    };
    return reportPairs(
      project,
      (skill, rival) =>
        rival.closeness >= CLOSENESS.near &&
        !overlaps(rival) &&
        !isReportedAsOverlap(skill, rival.skill) &&
        isUnbounded(skill) &&
        isUnbounded(rival.skill),
      (skill, rival) => ({
        at: atDescriptionKey(skill),
        message: t(
          'This is close to {0}, with which it shares {1}. Say when to use that skill instead.',
          printable(rival.skill.command),
          quoteShared(skill, rival, 4),
        ),
      }),
    );
  },
};
