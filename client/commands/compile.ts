import { t } from '@vscode/l10n';
import { Uri, window, workspace } from 'vscode';
import { fileKindOf, type FileKind } from '../../core/project/file-kind';
import { projectPath } from '../../host/load-project';
import { isInside } from '../../host/read-text';
import { Compile } from '../../server/protocol';
import { chooseProject } from '../projects';
import type { Server } from '../server';
import { confirm, inform } from '../widgets';

const INPUTS: readonly (FileKind | undefined)[] = ['table', 'plugin-source', 'skill', 'kiro-meta'];

/** Compile reads the disk. The user's other unsaved files are none of its business. */
async function saveInputs(root: string): Promise<boolean> {
  const inputs = workspace.textDocuments.filter(
    ({ isDirty, uri }) =>
      isDirty &&
      uri.scheme === 'file' &&
      isInside(root, uri.fsPath) &&
      INPUTS.includes(fileKindOf(projectPath(root, uri.fsPath))),
  );
  return (await Promise.all(inputs.map(async (document) => document.save()))).every(Boolean);
}

export async function compile(server: Server): Promise<void> {
  const project = await chooseProject(server, ({ hasSources }) => hasSources);
  if (!project || !(await saveInputs(Uri.parse(project.root).fsPath))) return;
  let result = await server.sendRequest(Compile, { uri: project.root });
  if (result.outcome === 'needs-force') {
    if (
      !(await confirm(t('Overwrite the entries that were edited by hand?'), result.message, t('Overwrite')))
    )
      return;
    result = await server.sendRequest(Compile, { uri: project.root, force: true });
  }
  const open = { title: t('Open Table'), run: () => window.showTextDocument(Uri.parse(result.uri)) };
  inform(result.message, result.outcome === 'written' ? open : undefined);
}
