import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { listingOf, MAX_LISTING_LENGTH } from '../../catalogue/fields';
import { skillsOf, type Skill } from '../../skills/skill';
import { printable } from '../../text/display';
import type { Report, Rule } from '../rule';
import { atDescriptionKey } from './description';

/** Claude Code sets the budget by the model. */
const SMALLEST_BUDGET = 8000;
const LARGEST_BUDGET = 30_000;
const LONGEST_SHOWN = 4;

function sizeOf({ command, fields }: Skill): number {
  return `- ${command.slice(1)}: \n`.length + Math.min(listingOf(fields).length, MAX_LISTING_LENGTH);
}

function reportOn(skills: readonly Skill[]): Report | undefined {
  const total = skills.reduce((sum, skill) => sum + sizeOf(skill), 0);
  if (total <= SMALLEST_BUDGET) return undefined;
  const [longest, ...others] = skills.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  // From a plain folder of skills, users may install only some.
  const mayBePicked = longest!.plugin === undefined && longest!.bundle !== undefined;
  return {
    at: atDescriptionKey(longest!),
    severity: total > LARGEST_BUDGET && !mayBePicked ? 'warning' : 'info',
    message: t(
      'The listing of all {0} skills takes {1} characters. Past a budget of {2} to {3}, by model, skills are listed by name alone. Shorten the longest descriptions, such as this one.',
      skills.length,
      total,
      SMALLEST_BUDGET,
      LARGEST_BUDGET,
    ),
    related: others.slice(0, LONGEST_SHOWN).map((skill) => ({
      at: atDescriptionKey(skill),
      message: t('{0} takes {1} characters.', printable(skill.command), sizeOf(skill)),
    })),
  };
}

export const skillListingBudget: Rule = {
  id: 'skill-listing-budget',
  severity: 'warning',
  documentation: `More description, over the skills that load together, than Claude Code shows the model.

The budget is 8,000 to 30,000 characters, by model. Past it, skills are listed by name alone and can no longer be
chosen by what they do. The finding is on the longest description, and is only an info up to 30,000. Each plugin
is counted alone, unless the project's settings enable it.`,

  check(project) {
    const listed = skillsOf(project).filter(({ scope, modelMayCall }) => scope === '' && modelMayCall);
    return [...groupBy(listed, ({ bundle }) => bundle).values()].flatMap((skills) => reportOn(skills) ?? []);
  },
};
