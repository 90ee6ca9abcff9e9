/** Which projects there are, and which files each has. */
import { dirname, join, posix } from 'node:path';
import type { Discovery } from '../../core/project/discover';
import { discoverFiles } from '../../host/discover';
import { projectPath } from '../../host/load-project';
import { configFolder, findRoot, homeFolder, rootOf, statOf } from '../../host/locations';
import { userTablePath } from '../../host/own-tables';
import { isInside } from '../../host/read-text';
import { identityOf, innermost } from './paths';

/** Walking a home folder, or one above it, could take minutes and would find other projects' files. */
function holdsHome(folder: string): boolean {
  return isInside(identityOf(folder), identityOf(homeFolder()));
}

export function rootOfFile(path: string, workspaceFolders: readonly string[]): string {
  if (identityOf(path) === identityOf(userTablePath())) return configFolder();
  const opened = innermost(
    workspaceFolders.filter((candidate) => !holdsHome(candidate)),
    path,
  );
  return opened === undefined ? rootOf(path) : findRoot(dirname(path), opened);
}

function discoverWithin(root: string, workspaceFolders: readonly string[], withoutGit: boolean): Discovery {
  const isProject =
    workspaceFolders.includes(root) || ['.omao', '.git'].some((name) => statOf(join(root, name)));
  if (isProject && !holdsHome(root)) return discoverFiles(root, { withoutGit });

  const found = discoverFiles(root, { shallow: true, withoutGit });
  for (const folder of workspaceFolders) {
    if (findRoot(folder) !== root || holdsHome(folder)) continue;
    const { paths, nestedRoots } = discoverFiles(folder, { withoutGit });
    const prefix = projectPath(root, folder);
    found.paths.push(...paths.map((path) => posix.join(prefix, path)));
    found.nestedRoots.push(...nestedRoots);
  }
  return found;
}

/** A project's files, without those of workspace folders inside it that are projects themselves. */
export function discoverProject(
  root: string,
  workspaceFolders: readonly string[],
  withoutGit: boolean,
): Discovery {
  const { paths, nestedRoots } = discoverWithin(root, workspaceFolders, withoutGit);
  const inner = workspaceFolders.filter(
    (folder) => folder !== root && isInside(root, folder) && findRoot(folder) === folder,
  );
  return {
    paths: paths.filter((path) => !inner.some((folder) => isInside(folder, join(root, path)))),
    nestedRoots: nestedRoots.filter((nested) => innermost(workspaceFolders, nested)),
  };
}
