import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { statOf } from '../../host/locations';
import { isInside } from '../../host/read-text';
import { entryAt } from '../../host/state/folder';

/** Where a path leads, also if its last parts are yet to be created. `undefined` through a broken link. */
function realPath(path: string): string | undefined {
  if (statOf(path)) return realpathSync.native(path);
  const parent = dirname(path) === path ? undefined : realPath(dirname(path));
  if (!parent || (statOf(parent)?.isDirectory() && entryAt(path))) return undefined;
  return join(parent, basename(path));
}

/** From the root, with `/` separators. `undefined` for what is outside the project, or links out of it. */
export function pathInProject(root: string, path: string): string | undefined {
  const given = resolve(root, path);
  const [realRoot, real] = [realPath(root), realPath(given)];
  if (!realRoot || !real || !isInside(realRoot, real)) return undefined;
  return (isInside(root, given) ? relative(root, given) : relative(realRoot, real)).replaceAll(sep, '/');
}

/** Whether a file or folder is absent or empty. Never for a path out of the project: no agent is sent to write there. */
export function isMissing(root: string, path: string): boolean {
  if (pathInProject(root, path) === undefined) return false;
  const stats = statOf(resolve(root, path));
  return stats?.isDirectory() ? readdirSync(resolve(root, path)).length === 0 : !stats?.size;
}
