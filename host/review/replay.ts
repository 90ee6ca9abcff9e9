import { t } from '@vscode/l10n';
import { refuseFaults, unreadableFiles } from '../../core/compile/faults';
import { planCompile } from '../../core/compile/plan';
import { FileError } from '../../core/errors';
import { type Project } from '../../core/project/project';
import { compiledTable, withOwnTables } from '../../core/tables/tables';
import type { Replay } from '../../core/review/replay/outline';
import { Tally } from '../../core/review/replay/tally';
import { quote } from '../../core/text/display';
import type { Table } from '../../core/triggers/table';
import { loadProject } from '../load-project';
import { configFolder } from '../locations';
import { readPromptFile } from '../past/prompt-file';
import { readPastPrompts } from '../past/prompts';
import { refuseBadLink } from '../project-files';
import { baselinesOf } from './baseline';
import { findRevision } from './revisions';

export interface ReplayRequest {
  /** Without one, the user's own history of this project. */
  readonly file?: string;
  /** A revision whose routing to compare with. */
  readonly base?: string;
  /** The editor's snapshot, in place of the saved files. */
  readonly open?: Project;
  readonly onProgress?: (prompts: number) => void;
}

function tableAt(root: string, base: string, project: Project): Table {
  const old = baselinesOf(root, findRevision(root, base), [{ root, project }])[0]!;
  refuseFaults(t('The table cannot be read at {0}:', quote(base)), unreadableFiles(old));
  return compiledTable(withOwnTables(old));
}

/** Reads prompts and counts. It writes nothing. */
export async function replayPrompts(
  root: string,
  { file, base, open, onProgress }: ReplayRequest,
): Promise<Replay> {
  if (file !== undefined) refuseBadLink(root, file);
  const project = open ?? loadProject(root);
  refuseFaults(t('Nothing was replayed. Mend this first:'), unreadableFiles(project));
  const tally = new Tally(
    compiledTable(withOwnTables(project)),
    base === undefined ? undefined : tableAt(root, base, project),
  );
  let skippedLines = 0;
  function add(prompt: string | undefined): void {
    if (prompt === undefined) skippedLines++;
    else tally.add(prompt);
    onProgress?.(tally.prompts);
  }
  await (file === undefined ? readPastPrompts(root, add) : readPromptFile(file, add));
  if (file !== undefined && tally.prompts === 0 && skippedLines > 0)
    throw new FileError(
      file,
      t('No prompt can be read from it. Give strings or objects with "prompt", one a line.'),
    );
  const { stale } = planCompile(project);
  return {
    source: file ?? configFolder(),
    fromHistory: file === undefined,
    base,
    stale,
    skippedLines,
    ...tally.totals(),
  };
}
