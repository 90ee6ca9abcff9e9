import { t } from '@vscode/l10n';
import { removeValue } from '../../edit/edit';
import { documentOf, locateKey } from '../../project/project';
import { skillsOf } from '../../skills/skill';
import { fix, type Rule } from '../rule';
import { onceIfHabit } from './subjects';

const KEY = ['disable-model-invocation'];

export const skillSlashOnly: Rule = {
  id: 'skill-slash-only',
  severity: 'hint',
  documentation: `A skill that only its slash command can start.

\`disable-model-invocation\` guards the entrance: nobody can ask for the skill in words, and the risky step is as
unguarded as before. A confirmation just before that step protects every way in. Turn this rule off if slash-only
skills are your policy.`,

  check(project) {
    const message = t(
      'Nobody can ask for this skill in words. If that is for safety, have it confirm just before the risky step instead.',
    );
    const reports = skillsOf(project)
      .filter(({ fields }) => fields.slashOnly)
      .map(({ file }) => ({
        at: locateKey(file, KEY),
        message,
        fixes: () => [
          fix(t('Let the model start this skill'), file.path, removeValue(documentOf(file), KEY)),
        ],
      }));
    return onceIfHabit(project, reports);
  },
};
