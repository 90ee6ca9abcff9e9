/** Every preview says in the same words when the hook, which reads the saved JSON tables, would answer otherwise. */
import { t } from '@vscode/l10n';
import { route } from '../matcher/match';
import type { Project } from '../project/project';
import { printable } from '../text/display';
import type { Table } from '../triggers/table';
import { compiledTable, liveTable } from './tables';

/** The table that the hook reads now. */
export function hookTable(project: Project): Table {
  return liveTable(project.saved ?? project);
}

export function commandFor(table: Table, prompt: string): string | null {
  return route(table, prompt)?.trigger.command ?? null;
}

/** The hook never reads a table outside `.omao/` as the project's, so its previews stand on their own. */
export function isForHook(project: Project, table: Table): boolean {
  return table === liveTable(project) || table === compiledTable(project);
}

/** `shown` is the command that the preview gives. */
export function hookNote(project: Project, prompt: string, shown: string | null): string | undefined {
  const command = commandFor(hookTable(project), prompt);
  if (command === shown) return undefined;
  const outcome = command === null ? t('nothing') : printable(command);
  return commandFor(liveTable(project), prompt) === shown
    ? t('Until you save, the hook suggests {0}.', outcome)
    : t('Until "compile" is run, the hook suggests {0}.', outcome);
}
