import { t } from '@vscode/l10n';
import { describeExtension, withWholeFileIgnored } from '../../claude-settings/rejection';
import { quote } from '../../text/display';
import type { Span } from '../../text/span';
import type { Report, Rule } from '../rule';
import { extensionReports } from '../triggers/not-strict-json';
import { settingsFiles, type SettingsFile } from './scope';

function* reportsOn({ file, document }: SettingsFile): Iterable<Report> {
  const at = (span: Span): Report['at'] => ({ file: file.path, span });
  const { error, repeatedKeys } = document;
  if (error) {
    yield { at: at(error.span), message: file.unreadable ?? withWholeFileIgnored(error.message) };
    return;
  }
  for (const report of extensionReports(file, (type) => withWholeFileIgnored(describeExtension(type)))) {
    // Mending the file turns on all its hooks and permissions, which is for a person to decide.
    yield { ...report, fixes: () => report.fixes!().map((each) => each && { ...each, safe: false }) };
  }
  for (const { first, again, name } of repeatedKeys) {
    yield {
      at: at(first),
      message: t(
        '{0} is written again further down, so Claude Code drops this one. Merge the two.',
        quote(name),
      ),
      related: [{ at: at(again), message: t('Only this one counts.') }],
    };
  }
}

export const syntax: Rule = {
  id: 'hooks-syntax',
  severity: 'error',
  documentation: `A settings file or a plugin's \`hooks.json\` that is not strict JSON, or that repeats a key.

One comment or trailing comma makes Claude Code ignore the whole file, with its permissions and hooks.
Of a repeated key, such as a second \`"Stop"\`, only the last counts.`,

  check: (project) => settingsFiles(project).flatMap((place) => [...reportsOn(place)]),
};
