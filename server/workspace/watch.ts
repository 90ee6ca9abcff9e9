/** Keeps the workspace in step with the disk: through the editor's watchers where they reach, else by looking. */
import { basename, join } from 'node:path';
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  WatchKind,
  type FileEvent,
} from 'vscode-languageserver';
import { discoverFiles } from '../../host/discover';
import { projectPath } from '../../host/load-project';
import { statOf } from '../../host/locations';
import { isInside } from '../../host/read-text';
import { loadUserConfig } from '../../host/user-config';
import { quietly } from '../failures';
import type { Session } from '../session';
import { innermost, pathOfUri } from './paths';
import type { ProjectFolder } from './project-folder';
import { couldBeOurs, type Workspace } from './workspace';

const WATCHERS = [
  { globPattern: '**/{*.json,*.yaml,*.yml,*.md,.gitignore}', kind: WatchKind.Change },
  // A folder that is moved or deleted is reported alone, without its files.
  { globPattern: '**/*', kind: WatchKind.Create | WatchKind.Delete },
];

const SHORTEST_PAUSE_MS = 1000;
/** So that looking takes at most a fiftieth of the time, however large the project. */
const PAUSE_PER_LOOK = 50;
/** Watchers miss what lies behind a link or in an excluded folder, so known files are also read now and then. */
const LOOKS_PER_READING = 10;

function changesFileList(folder: ProjectFolder, path: string, type: FileChangeType): boolean {
  const inProject = projectPath(folder.root, path);
  if (/(^|\/)(node_modules|\.git)\//.test(inProject)) return false;
  if (['.gitignore', '.omao', '.git'].includes(basename(path))) return true;
  if (type === FileChangeType.Deleted) {
    return [...folder.paths, ...folder.strayPaths].some((known) => isInside(path, join(folder.root, known)));
  }
  if (couldBeOurs(path)) return true;
  if (type === FileChangeType.Changed || !statOf(path)?.isDirectory()) return false;
  // Some files are ours only by the name of a folder above them, which a walk from here would not see.
  if (/(^|\/)(\.claude|\.claude-plugin|commands|hooks)(\/|$)/.test(inProject)) return true;
  const { paths, nestedRoots } = discoverFiles(path, { withoutGit: true });
  return paths.length + nestedRoots.length > 0 || statOf(join(path, '.omao')) !== undefined;
}

function applyEvents(workspace: Workspace, events: readonly FileEvent[]): void {
  const folders = workspace.projectFolders();
  const outdated = new Set<ProjectFolder>();
  for (const { uri, type } of events) {
    const path = pathOfUri(uri);
    if (path === undefined) continue;
    for (const folder of folders) {
      if (outdated.has(folder)) continue;
      const inProject = projectPath(folder.root, path);
      if (folder.has(inProject)) folder.reload(inProject);
      else if (isInside(folder.root, path) && changesFileList(folder, path, type)) outdated.add(folder);
      // A nested project went, which only a scan of the one around it can tell.
      else if (type === FileChangeType.Deleted && isInside(path, folder.root))
        folders.forEach((one) => outdated.add(one));
    }
  }
  for (const folder of folders) folder.probeAgain();
  workspace.scanAgain(outdated);
}

export function watchDisk({ connection, workspace, capabilities }: Session): void {
  let hasWatchers = false;
  let looks = 0;
  let configFailure: unknown;

  function readUserConfig(): void {
    try {
      workspace.setDefaults(loadUserConfig().defaults);
      configFailure = undefined;
    } catch (error) {
      if (String(error) !== String(configFailure)) connection.console.warn(String(error));
      configFailure = error;
    }
  }

  function look(): void {
    const start = performance.now();
    quietly(connection, () => {
      readUserConfig();
      const folders = workspace.projectFolders();
      // No watcher reaches Claude Code's config folder.
      if (folders.filter((folder) => folder.probeAgain()).length > 0) workspace.onChange();
      const unwatched = folders.filter(({ root }) => !hasWatchers || !innermost(workspace.folders, root));
      const readsAll = ++looks % LOOKS_PER_READING === 0;
      if (unwatched.length === 0 && !readsAll) return;
      if (readsAll) for (const folder of folders) folder.load([...folder.paths]);
      workspace.scanAgain(unwatched);
      workspace.projectFolders();
    });
    setTimeout(look, Math.max(SHORTEST_PAUSE_MS, (performance.now() - start) * PAUSE_PER_LOOK)).unref();
  }

  readUserConfig();
  setTimeout(look, SHORTEST_PAUSE_MS).unref();
  connection.onDidChangeWatchedFiles(({ changes }) => applyEvents(workspace, changes));
  if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: WATCHERS }).then(
      () => (hasWatchers = true),
      () => (hasWatchers = false),
    );
  }
}
