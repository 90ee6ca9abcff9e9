/** The disk, as a tree for discovery. */
import { readdirSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { FileError } from '../core/errors';
import { discover, type Discovery, type Tree, type TreeEntry } from '../core/project/discover';
import { fileKindOf } from '../core/project/file-kind';
import { statOf } from './locations';
import { linkFault, readProjectFile } from './project-files';
import { errorCode } from './read-text';
import { askGit } from './review/git';

export interface DiscoveryOptions {
  readonly shallow?: boolean;
  /** For a folder that the user has not trusted. A tracked file that `.gitignore` matches is then left out. */
  readonly withoutGit?: boolean;
}

function entriesOf(folder: string): TreeEntry[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      type: entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : 'file',
    }));
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(errorCode(error)!) ? [] : undefined;
  }
}

/** Our files in git's index, and each folder above them. */
function trackedPaths(root: string): Set<string> {
  const files = askGit(root, 'ls-files', '-z')?.split('\0').filter(fileKindOf) ?? [];
  return new Set(
    files.flatMap((path) => [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index + 1))),
  );
}

function diskTree(root: string, withoutGit: boolean): Tree {
  let tracked: Set<string> | undefined;
  return {
    entriesOf: (folder) => entriesOf(join(root, folder)),
    realFolder(folder) {
      const path = resolve(root, folder);
      if (!statOf(path)) return folder;
      if (linkFault(root, folder)) return undefined;
      const route = relative(realpathSync(root), realpathSync(path)).replaceAll(sep, '/');
      return route && `${route}/`;
    },
    gitFile(path) {
      try {
        return readProjectFile(root, path) ?? '';
      } catch (error) {
        // Git also does without a file that it cannot read.
        if (error instanceof FileError) return '';
        throw error;
      }
    },
    isTracked: (path) => !withoutGit && (tracked ??= trackedPaths(root)).has(path),
  };
}

/** Here `nestedRoots` are absolute. */
export function discoverFiles(
  root: string,
  { shallow, withoutGit = false }: DiscoveryOptions = {},
): Discovery {
  const { paths, nestedRoots } = discover(diskTree(root, withoutGit), shallow);
  return { paths, nestedRoots: nestedRoots.map((folder) => resolve(root, folder)) };
}
