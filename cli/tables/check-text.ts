import { t } from '@vscode/l10n';
import type { Severity } from '../../core/config/project-config';
import type { Diagnostic, Place } from '../../core/report/diagnostic';
import { printable } from '../../core/text/display';
import { color } from '../output';

const PAINT = { error: color.red, warning: color.yellow, info: color.blue, hint: color.dim };

const where = ({ file, line, column }: Place): string => `${printable(file)}:${line}:${column}`;

function formatOne(diagnostic: Diagnostic): string {
  const { severity, message, rule, witness, related = [] } = diagnostic;
  return [
    `${color.bold(where(diagnostic))}: ${PAINT[severity](severity)}: ${printable(message)} ${color.dim(`[${rule}]`)}`,
    ...related.map((other) => color.dim(`    ${where(other)}: ${printable(other.message)}`)),
    ...(witness === undefined ? [] : [`    ${t('Try the prompt: {0}', printable(witness))}`]),
  ].join('\n');
}

export function formatText(diagnostics: readonly Diagnostic[], fileCount: number): string {
  if (fileCount === 0) return t('No file to check. "oma-triggers init" starts a table.');
  if (diagnostics.length === 0) return color.green(t('No findings. Files checked: {0}.', fileCount));
  const count = (...levels: Severity[]): number =>
    diagnostics.filter(({ severity }) => levels.includes(severity)).length;
  const summary = t(
    'Errors: {0}. Warnings: {1}. Advice: {2}. Files checked: {3}.',
    count('error'),
    count('warning'),
    count('info', 'hint'),
    fileCount,
  );
  return `${diagnostics.map(formatOne).join('\n')}\n\n${summary}`;
}
