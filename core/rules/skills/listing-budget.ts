import { t } from '@vscode/l10n';
import { listingOf, MAX_LISTING_LENGTH } from '../../skills/fields';
import { isUndiscovered, skillsOf, type Skill } from '../../skills/skill';
import { printable } from '../../text/display';
import type { Rule } from '../rule';
import { atDescriptionKey } from './description';

/** Claude Code sets the budget by the model. */
const SMALLEST_BUDGET = 8000;
const LARGEST_BUDGET = 30_000;
const LONGEST_SHOWN = 4;

function sizeOf({ command, fields }: Skill): number {
  return `- ${command.slice(1)}: \n`.length + Math.min(listingOf(fields).length, MAX_LISTING_LENGTH);
}

export const skillListingBudget: Rule = {
  id: 'skill-listing-budget',
  severity: 'warning',
  documentation: `More description, over all skills, than Claude Code shows the model.

The budget is 8,000 to 30,000 characters, by model. Past it, skills are listed by name alone and can no longer be
chosen by what they do. The finding is on the longest description, and is only an info up to 30,000.`,

  *check(project) {
    const listed = skillsOf(project)
      .filter((skill) => skill.scope === '' && !skill.fields.slashOnly && !isUndiscovered(skill))
      .map((skill) => ({ skill, size: sizeOf(skill) }));
    const total = listed.reduce((sum, { size }) => sum + size, 0);
    if (total <= SMALLEST_BUDGET) return;
    const [longest, ...others] = listed.sort((a, b) => b.size - a.size);
    yield {
      at: atDescriptionKey(longest!.skill),
      severity: total > LARGEST_BUDGET ? 'warning' : 'info',
      message: t(
        'The listing of all {0} skills takes {1} characters. Past a budget of {2} to {3}, by model, skills are listed by name alone. Shorten the longest descriptions, such as this one.',
        listed.length,
        total,
        SMALLEST_BUDGET,
        LARGEST_BUDGET,
      ),
      related: others.slice(0, LONGEST_SHOWN).map(({ skill, size }) => ({
        at: atDescriptionKey(skill),
        message: t('{0} takes {1} characters.', printable(skill.command), size),
      })),
    };
  },
};
