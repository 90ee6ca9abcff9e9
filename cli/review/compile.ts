import { t } from '@vscode/l10n';
import { compileOutline } from '../../core/review/compile-outline';
import { renderText } from '../../core/review/outline';
import { printable } from '../../core/text/display';
import { compileProject } from '../../host/review/compile';
import { exitWith } from '../command';
import { color, print, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export interface CompileOptions extends ProjectOptions {
  readonly check?: boolean;
  readonly force?: boolean;
}

export async function compile(options: CompileOptions): Promise<void> {
  const { check, force } = options;
  const compilation = await compileProject(rootFrom(options), { check, force, prune: force });
  const { outcome, prunable, warnings } = compilation;
  print(renderText(compileOutline({ ...compilation, warnings: [] }), color.bold));
  if (outcome === 'needs-force') print('', t('Nothing was written. To overwrite it, add --force.'));
  if (prunable.length > 0)
    print('', t('"compile --force" removes the entries that it wrote and finds no source for.'));
  for (const warning of warnings) printNote(printable(warning));
  exitWith(outcome === 'needs-force' || outcome === 'stale');
}
