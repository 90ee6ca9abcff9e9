import { t } from '@vscode/l10n';
import { refuseFaults, unreadableFiles } from '../../core/compile/faults';
import { withAddedEntries } from '../../core/compile/table-text';
import { FileError } from '../../core/errors';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { convertSkillRules } from '../../core/review/import/convert';
import type { Import } from '../../core/review/import/outline';
import { readSkillRules } from '../../core/review/import/skill-rules';
import { changeTable } from '../change-table';
import { loadProject } from '../load-project';
import { refuseBadLink, writeProjectFile } from '../project-files';
import { readText } from '../read-text';

/** Adds the rules of a `skill-rules.json` to the project's table. */
export async function importSkillRules(root: string, path: string, dryRun: boolean): Promise<Import> {
  refuseBadLink(root, path);
  const text = readText(path);
  if (text === undefined) throw new FileError(path, t('There is no such file.'));
  const rules = readSkillRules(path, text);
  return changeTable<Import>(root, () => {
    const project = loadProject(root);
    refuseFaults(t('Nothing was imported. Mend this first:'), unreadableFiles(project));
    const conversion = convertSkillRules(project, rules);
    if (dryRun || conversion.triggers.length === 0) return { result: { written: false, ...conversion } };
    const before = project.files.get(PROJECT_TABLE)?.text;
    const after = withAddedEntries(project, conversion.triggers);
    return {
      result: { written: true, ...conversion },
      write: () => writeProjectFile(root, PROJECT_TABLE, before, after),
    };
  });
}
