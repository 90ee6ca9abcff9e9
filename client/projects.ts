/** Which project a command is about. */
import { t } from '@vscode/l10n';
import { Uri, window, workspace } from 'vscode';
import { UserError } from '../core/errors';
import { fileKindOf, type FileKind } from '../core/project/file-kind';
import { printable } from '../core/text/display';
import { projectPath } from '../host/load-project';
import { isInside } from '../host/read-text';
import { ListProjects, type ProjectName, type ProjectSummary } from '../server/protocol';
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

export async function pickProject(projects: readonly ProjectSummary[]): Promise<ProjectSummary | undefined> {
  if (projects.length === 0) throw new UserError(t('Open a folder first.'));
  if (projects.length === 1) return projects[0];
  const items = projects.map((project) => ({
    label: label(project.name),
    description: label(Uri.parse(project.root).fsPath),
    project,
  }));
  return (await window.showQuickPick(items, { placeHolder: t('Choose a project') }))?.project;
}

/** The active file's project, else the only one, else the user's choice, with those that suit listed first. */
export async function chooseProject(
  server: Server,
  suits: (project: ProjectSummary) => boolean,
): Promise<ProjectSummary | undefined> {
  const all = await server.sendRequest(ListProjects);
  return (
    projectOf(all, activeFile()) ?? pickProject(all.toSorted((a, b) => Number(suits(b)) - Number(suits(a))))
  );
}

/** A title or a message, with the project that it is about. */
export function naming(project: ProjectName | undefined, text: string): string {
  return project ? `${printable(project.name)}: ${text}` : text;
}

/** For a command that reads the disk. The user's other unsaved files are none of its business. */
export async function saveFiles(rootUri: string, kinds: readonly (FileKind | undefined)[]): Promise<boolean> {
  const root = Uri.parse(rootUri).fsPath;
  const unsaved = workspace.textDocuments.filter(
    ({ isDirty, uri }) =>
      isDirty &&
      uri.scheme === 'file' &&
      isInside(root, uri.fsPath) &&
      kinds.includes(fileKindOf(projectPath(root, uri.fsPath))),
  );
  return (await Promise.all(unsaved.map(async (document) => document.save()))).every(Boolean);
}
