import { t } from '@vscode/l10n';
import { printable } from '../text/display';
import type { Diagnostic } from './diagnostic';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice', hint: 'notice' };

const escapeData = (text: string): string => printable(text).replaceAll('%', '%25');
const escapeProperty = (text: string): string =>
  escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

export function githubNotice(message: string): string {
  return `::notice::${escapeData(message)}`;
}

/** GitHub Actions' workflow commands, which annotate a pull request. */
export function formatGithub(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map(({ file, line, column, endLine, endColumn, rule, severity, message, witness }) => {
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      const place = `file=${escapeProperty(file)},line=${line},endLine=${endLine}${columns}`;
      const lines = witness === undefined ? [message] : [message, t('Try the prompt: {0}', witness)];
      return `::${COMMANDS[severity]} ${place},title=${rule}::${lines.map(escapeData).join('%0A')}\n`;
    })
    .join('');
}
