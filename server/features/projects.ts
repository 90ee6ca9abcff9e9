import { t } from '@vscode/l10n';
import { basename, dirname } from 'node:path';
import { UserError } from '../../core/errors';
import { filesOf, type Project } from '../../core/project/project';
import { triggerSources } from '../../core/tables/sources';
import { configFolder, findRoot } from '../../host/locations';
import { isInside } from '../../host/read-text';
import type { ProjectName, ProjectParams, ProjectSummary } from '../protocol';
import type { Session } from '../session';
import { innermost } from '../workspace/paths';
import type { Snapshot } from '../workspace/snapshot';

function hasTable(project: Project): boolean {
  return triggerSources(project).length > 0 || filesOf(project, 'table').length > 0;
}

/** A file that is opened from elsewhere, such as a personal skill, is checked, but no command may write beside it. */
export function takesCommands({ workspace: { folders } }: Session, { root, project }: Snapshot): boolean {
  if (folders.some((folder) => findRoot(folder) === root)) return true;
  if (isInside(configFolder(), root) || isInside(root, configFolder())) return false;
  return innermost(folders, root) !== undefined || hasTable(project);
}

export function requireProject(session: Session, { uri }: ProjectParams): Snapshot {
  const snapshot = session.workspace.snapshotFor(uri);
  if (!snapshot || !takesCommands(session, snapshot)) throw new UserError(t('Open a project folder first.'));
  return snapshot;
}

/** After we have written to a project ourselves: the client's next request must not wait for a watcher. */
export function readAgain({ workspace }: Session, { root }: Snapshot): void {
  workspace.scanAgain(workspace.projectFolders().filter((folder) => folder.root === root));
}

export function nameOf({ workspace }: Session, { uri, root }: Snapshot): ProjectName {
  const name = basename(root);
  const isShared = workspace
    .projectFolders()
    .some((other) => other.root !== root && basename(other.root) === name);
  return { root: uri, name: isShared ? `${basename(dirname(root))}/${name}` : name };
}

export function listProjects(session: Session): ProjectSummary[] {
  return session.workspace
    .snapshots()
    .filter((snapshot) => takesCommands(session, snapshot))
    .map((snapshot) => ({
      ...nameOf(session, snapshot),
      hasTable: hasTable(snapshot.project),
      hasSources: triggerSources(snapshot.project).length > 0,
      hasTests: filesOf(snapshot.project, 'tests').length > 0,
    }));
}
