import { t } from '@vscode/l10n';
import { basename, dirname } from 'node:path';
import { UserError } from '../../core/errors';
import { filesOf } from '../../core/project/project';
import { triggerSources } from '../../core/tables/sources';
import type { ProjectName, ProjectParams, ProjectSummary } from '../protocol';
import type { Session } from '../session';
import type { Snapshot } from '../workspace/snapshot';

export function requireProject({ workspace }: Session, { uri }: ProjectParams): Snapshot {
  const snapshot = workspace.snapshotFor(uri);
  if (!snapshot) throw new UserError(t('Open a project folder first.'));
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
  return session.workspace.snapshots().map((snapshot) => {
    const { project } = snapshot;
    const hasSources = triggerSources(project).length > 0;
    return {
      ...nameOf(session, snapshot),
      hasTable: hasSources || filesOf(project, 'table').length > 0,
      hasSources,
      hasTests: filesOf(project, 'tests').length > 0,
    };
  });
}
