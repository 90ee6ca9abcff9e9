import { t } from '@vscode/l10n';
import { join, relative } from 'node:path';
import { draftOutline } from '../../core/draft/outline';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { renderText } from '../../core/review/outline';
import { printable } from '../../core/text/display';
import { startTable } from '../../host/draft';
import { color, print } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export async function init(options: ProjectOptions): Promise<void> {
  const root = rootFrom(options);
  const shown = (path: string): string => relative('.', join(root, path));
  const result = await startTable(root);
  if (!result) {
    const table = printable(shown(PROJECT_TABLE));
    return print(t('{0} already exists, and is unchanged. "oma-triggers draft" adds to it.', table));
  }
  print(
    renderText(draftOutline({ ...result, written: result.written.map(shown) }), color.bold),
    '',
    t('Next: put your team\'s own words in the table, then run "oma-triggers register".'),
  );
}
