import { t } from '@vscode/l10n';
import { join, relative } from 'node:path';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { printable } from '../../core/text/display';
import { initProject } from '../../host/init-project';
import { print } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export function init(options: ProjectOptions): void {
  const root = rootFrom(options);
  const shown = (path: string): string => printable(relative('.', join(root, path)));
  const written = initProject(root);
  print(...written.map((path) => t('Wrote {0}', shown(path))));
  if (written.includes(PROJECT_TABLE)) print(t('Next: edit the table, then run "oma-triggers register".'));
  else print(t('{0} already exists, and is unchanged.', shown(PROJECT_TABLE)));
}
