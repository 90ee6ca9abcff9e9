import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { draftTriggers, withDraft, type Choice } from '../core/draft/draft';
import { withForeignListsLeft } from '../core/draft/foreign-lists';
import type { DraftResult } from '../core/draft/outline';
import { UserError } from '../core/errors';
import { PROJECT_CONFIG, PROJECT_TABLE } from '../core/project/file-kind';
import { testsPathOf } from '../core/project/misnamed';
import { changeTable } from './change-table';
import { discoverFiles } from './discover';
import { ignorePersonalFiles } from './init-project';
import { loadProject, saveChanges } from './load-project';
import { readProjectFile } from './project-files';
import { compileProject } from './review/compile';
import { assertWritable } from './write-text';

export interface DraftRequest extends Choice {
  readonly dryRun?: boolean;
  /** For a folder that the user has not trusted. */
  readonly withoutGit?: boolean;
}

/** Adds drafted triggers to the saved table, and their cases to the tests. */
export function draftInto(root: string, request: DraftRequest): Promise<DraftResult> {
  return changeTable<DraftResult>(root, () => {
    const project = loadProject(root, discoverFiles(root, request).paths);
    const prepared = withForeignListsLeft(project);
    const draft = draftTriggers(prepared, request);
    const changed = withDraft(prepared, draft);
    const written: string[] = [];
    const notes =
      prepared === project
        ? []
        : [
            t(
              'The "triggers" lists of the skills seem to be for another tool, so the draft takes only their safe words. To compile them as they are, remove "skillTriggers" from {0}.',
              PROJECT_CONFIG,
            ),
          ];
    const result = { ...draft, written, notes };
    if (request.dryRun || changed === project) return { result };
    return {
      result,
      write() {
        // The table is written first, and must not be left without its cases.
        const tests = testsPathOf(project);
        if (project.files.has(tests)) assertWritable(join(root, tests));
        written.push(...saveChanges(root, project, changed));
      },
    };
  });
}

/** Brings in the triggers that the project's sources declare, and says how that went. */
async function compileNotes(root: string, withoutGit?: boolean): Promise<string[]> {
  const advice = t('The project also declares triggers of its own. Run "oma-triggers compile" to add them.');
  try {
    const { outcome } = await compileProject(root, { askFirst: true, withoutGit });
    if (outcome === 'unchanged') return [];
    return [
      outcome === 'written' ? t('The triggers that the project declares were compiled into it too.') : advice,
    ];
  } catch (error) {
    if (error instanceof UserError) return [advice];
    throw error;
  }
}

/** Starts `.omao/` with a draft of the project's own commands and skills. `undefined` if it has a table already. */
export async function startTable(root: string, withoutGit?: boolean): Promise<DraftResult | undefined> {
  const hasTable = readProjectFile(root, PROJECT_TABLE) !== undefined;
  const ignoreFile = ignorePersonalFiles(root);
  if (hasTable) return undefined;
  const result = await draftInto(root, { ownOnly: true, withoutGit });
  return {
    ...result,
    written: [...result.written, ...ignoreFile],
    notes: [...result.notes, ...(await compileNotes(root, withoutGit))],
  };
}
