import { t } from '@vscode/l10n';
import { SILENCE } from '../../config/silencing';
import { removeValue } from '../../edit/edit';
import { documentOf, type Project, type SourceFile } from '../../project/project';
import { configOf } from '../../tables/tables';
import { quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { fix, type Finding, type Report, type Rule } from '../rule';
import { removeComment } from '../triggers/not-strict-json';
import { canBeSilenced } from './apply';
import { silencingsOf, type Silencing } from './read';

function describeUnknown({ rule, path }: Silencing, ruleIds: readonly string[]): string {
  if (rule === '') {
    const form = path ? `"${SILENCE}": {"rule": "reason"}` : `${SILENCE} rule: reason`;
    return t('This silences nothing. Write it as {0}', form);
  }
  if (!canBeSilenced(rule)) return t('The rule {0} cannot be silenced.', quote(rule));
  const meant = didYouMean(rule, ruleIds);
  return meant
    ? t('There is no rule {0}. Did you mean {1}?', quote(rule), quote(meant))
    : t('There is no rule {0}.', quote(rule));
}

function removable(file: SourceFile, { span, path }: Silencing, message: string): Report {
  const edits = (): ReturnType<typeof removeValue> =>
    path ? removeValue(documentOf(file), path) : [removeComment(file.text, span)];
  return {
    at: { file: file.path, span },
    message,
    fixes: () => [fix(t('Remove the silencing'), file.path, edits())],
  };
}

/** `hiddenBy` runs the other rules. */
export function silencingRule(
  hiddenBy: (project: Project, silencing: Silencing) => readonly Finding[],
): Rule {
  return {
    id: 'silencing',
    severity: 'warning',
    documentation: `An \`oma-ignore\` that is no longer needed, names no rule, or gives no reason.

A [silencing](configuration.md#silencing-a-finding) that outlives its finding would hide the next one. Remove it.`,

    *check(project, ruleIds) {
      for (const file of project.files.values()) {
        for (const silencing of silencingsOf(file)) {
          const { rule, reason, span } = silencing;
          if (!ruleIds.includes(rule) || !canBeSilenced(rule)) {
            yield removable(file, silencing, describeUnknown(silencing, ruleIds));
          } else if (hiddenBy(project, silencing).length > 0) {
            const message = t('Say why {0} is silenced here.', rule);
            if (reason === '') yield { at: { file: file.path, span }, message };
          } else if (!documentOf(file).error && configOf(project).rules.get(rule) !== 'off') {
            yield removable(
              file,
              silencing,
              t('{0} finds nothing here, so this is no longer needed. Remove it.', rule),
            );
          }
        }
      }
    },
  };
}
