import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { formatGithub } from '../../core/report/github';
import { formatSarif } from '../../core/report/sarif';
import { RULES } from '../../core/rules/check';
import { printable } from '../../core/text/display';
import { statOf } from '../../host/locations';
import { version } from '../../package.json';
import { exitWith } from '../command';
import { print, printJson, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';
import { excessWarnings, runCheck, type CheckRequest } from './check-run';
import { formatText } from './check-text';

export interface CheckOptions extends ProjectOptions, CheckRequest {
  readonly format: 'text' | 'json' | 'sarif' | 'github';
  readonly maxWarnings?: number;
}

export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  const { project, base, format } = options;
  // As with git, a path after -C starts at that folder.
  const fromProject = (path: string): string =>
    project && statOf(join(project, path)) ? join(project, path) : path;
  const result = await runCheck(paths.length > 0 ? paths.map(fromProject) : [rootFrom(options)], options);
  const { diagnostics, fileCount, oldCount } = result;

  if (format === 'json') printJson({ diagnostics });
  else if (format === 'sarif') printJson(formatSarif(diagnostics, RULES, version));
  else if (format === 'github') process.stdout.write(formatGithub(diagnostics));
  else print(formatText(diagnostics, fileCount));
  if (format === 'text' && oldCount > 0)
    print(t('Left out, as {0} has them too: {1}.', printable(base!), oldCount));

  const excess = excessWarnings(result, options.maxWarnings);
  if (excess) printNote(excess);
  exitWith(excess !== undefined || diagnostics.some(({ severity }) => severity === 'error'));
}
