import { t } from '@vscode/l10n';
import { addTo } from '../../collections';
import { locateValue } from '../../project/project';
import { areSiblings } from '../../catalogue/placement';
import { skillsOf, type Skill } from '../../skills/skill';
import { termsOf } from '../../skills/terms';
import { printable, quote } from '../../text/display';
import type { Rule } from '../rule';

const CATCH_ALL = /^(helpers?|utils?|utility|utilities|tools?|misc|common|general|main|skill|assistant)$/i;

export const skillNamePrefix: Rule = {
  id: 'skill-name-prefix',
  severity: 'hint',
  documentation: `A one-word skill name that a sibling's name also covers, such as \`report\` beside \`sales-report\`, or that says nothing, such as \`helper\`.

Put the domain first: \`email-report\`, \`sheet-sync\`. A plugin's skills are left alone, as the plugin is their prefix.`,

  *check(project) {
    const skills = skillsOf(project).filter(({ plugin }) => plugin === undefined);
    const isCompound = ({ name }: Skill): boolean => /[-_ ]/.test(name);
    const compounds = new Map<string, Skill[]>();
    for (const skill of skills.filter(isCompound))
      for (const { key } of termsOf(skill.name)) addTo(compounds, key, skill);

    for (const skill of skills) {
      if (isCompound(skill) || skill.fields.name === '') continue;
      const [term, ...more] = termsOf(skill.name);
      const candidates = term && more.length === 0 ? compounds.get(term.key) : undefined;
      // "billing" beside "billing-export" is the domain itself.
      const other = candidates?.find(
        (candidate) => areSiblings(skill, candidate) && !candidate.name.startsWith(`${skill.name}-`),
      );
      if (!other && !CATCH_ALL.test(skill.name)) continue;
      yield {
        at: locateValue(skill.file, ['name']),
        message: other
          ? t(
              'The name {0} fits {1} as well. Put the domain first, as in "email-report".',
              quote(skill.name),
              printable(other.command),
            )
          : t(
              'The name {0} would fit any skill. Put the domain first, as in "email-report".',
              quote(skill.name),
            ),
      };
    }
  },
};
