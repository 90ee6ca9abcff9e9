import { t } from '@vscode/l10n';
import { overlaps } from '../../skills/rivals';
import { printable, quoteAll } from '../../text/display';
import type { Rule } from '../rule';
import { atDescription, reportPairs } from './description';

export const skillOverlap: Rule = {
  id: 'skill-overlap',
  severity: 'warning',
  documentation: `Two sibling skills whose descriptions say much the same, so that the model may choose either.

Similar names with distinct purposes are fine. Reword one description, merge the skills, or
tell them apart with a sentence such as "For a one-off summary, use /send-summary."`,

  check: (project) =>
    reportPairs(
      project,
      (_, rival) => overlaps(rival),
      (skill, rival) => ({
        at: atDescription(skill),
        message: t(
          'The descriptions of {0} and {1} overlap, so the model may choose either. They share {2}. Say when to use which, or merge them.',
          printable(skill.command),
          printable(rival.skill.command),
          quoteAll(rival.terms),
        ),
      }),
    ),
};
