import { t } from '@vscode/l10n';
import { valueSpan } from '../../document/document';
import { documentOf } from '../../project/project';
import { skillsOf } from '../../skills/skill';
import type { Rule } from '../rule';

/** The gaps that the fix for `skill-overlap` leaves, and those of the usual templates. */
const PLACEHOLDER = /…(?=,\s+use\s+\/|할\s+때는\s+\/)|TODO(?=:)(?<=(?:^["'\s>|-]*|\[)TODO)/;

export const skillPlaceholder: Rule = {
  id: 'skill-placeholder',
  severity: 'warning',
  documentation: `A description with a gap still to fill, such as "For …, use /send-summary." or "TODO:".

The model is shown the text as it stands. The quick fix for \`skill-overlap\` leaves such a gap, as only the author
knows when the other skill applies.`,

  *check(project) {
    for (const { file, fields } of skillsOf(project)) {
      if (!PLACEHOLDER.test(fields.description)) continue;
      const whole = valueSpan(documentOf(file), ['description']);
      const gap = PLACEHOLDER.exec(file.text.slice(whole.start, whole.end));
      const span = gap
        ? { start: whole.start + gap.index, end: whole.start + gap.index + gap[0].length }
        : whole;
      yield {
        at: { file: file.path, span },
        message: t(
          'The model is shown this placeholder as it stands. Say in its place when the skill applies.',
        ),
      };
    }
  },
};
