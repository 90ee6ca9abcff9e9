import { t } from '@vscode/l10n';
import { printable } from '../../core/text/display';
import { compileProject, type CompileMode } from '../../host/review/compile';
import { exitWith } from '../command';
import { print, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export type CompileOptions = ProjectOptions & CompileMode;

export function compile(options: CompileOptions): void {
  const { outcome, summary, details, warnings } = compileProject(rootFrom(options), options);
  print(summary, ...details.map((line) => `  ${printable(line)}`));
  if (outcome === 'needs-force') print(t('Nothing was written. To overwrite it, add --force.'));
  for (const warning of warnings) printNote(printable(warning));
  exitWith(outcome === 'needs-force' || outcome === 'stale');
}
