/** Which project a command is about. */
import { t } from '@vscode/l10n';
import { Uri, window, workspace } from 'vscode';
import { UserError } from '../core/errors';
import { isInside } from '../host/read-text';
import { ListProjects, type ProjectSummary } from '../server/protocol';
import type { Server } from './server';
import { label } from './widgets';

export function activeFile(): Uri | undefined {
  const uri = window.activeTextEditor?.document.uri;
  return uri?.scheme === 'file' ? uri : undefined;
}

/** Projects can be nested: a file belongs to the innermost. */
export function projectOf(projects: readonly ProjectSummary[], file?: Uri): ProjectSummary | undefined {
  return projects
    .filter(({ root }) => file?.scheme === 'file' && isInside(Uri.parse(root).fsPath, file.fsPath))
    .sort((a, b) => b.root.length - a.root.length)[0];
}

/** The active file's project if it suits, else the only one that does, else the user's choice. */
export async function chooseProject(
  server: Server,
  suits: (project: ProjectSummary) => boolean,
): Promise<ProjectSummary | undefined> {
  const all = await server.sendRequest(ListProjects);
  if (all.length === 0) throw new UserError(t('Open a folder first.'));
  const candidates = all.some(suits) ? all.filter(suits) : all;
  const active = projectOf(all, activeFile());
  if (active && candidates.includes(active)) return active;
  if (candidates.length === 1) return candidates[0];
  const items = candidates.map((project) => ({
    label: label(project.name),
    description: label(workspace.asRelativePath(Uri.parse(project.root))),
    project,
  }));
  return (await window.showQuickPick(items, { placeHolder: t('Choose a project') }))?.project;
}
