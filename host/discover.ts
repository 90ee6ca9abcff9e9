import ignore, { type Ignore } from 'ignore';
import { readdirSync, realpathSync, type Dirent } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileKindOf } from '../core/project/file-kind';
import { statOf } from './locations';
import { isInside, readText } from './read-text';

/** The `.gitignore` of the folder at `prefix`. */
interface IgnoreFile {
  readonly prefix: string;
  readonly patterns: Ignore;
}

const NEVER_ENTERED = new Set(['.git', 'node_modules']);
/** Claude Code and the hook read these whether or not git does. */
const ALWAYS_READ = /^\.omao\/[^/]*$|^\.claude\/($|settings[^/]*$|skills\/|commands\/)/;

/** A link to a folder anywhere else would only repeat or leave the project. */
const LINKED_BY_INSTALLERS = /(^|\/)(\.omao|\.claude(\/(skills|commands)(\/[^/]+)?)?)$/;
/** Deep enough for any skill or command, and a link to a large folder does not walk all of it. */
const DEPTH_BELOW_LINK = 3;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function textOrNothing(path: string): string {
  try {
    return readText(path) ?? '';
  } catch {
    return '';
  }
}

function readIgnoreFile(folder: string, prefix: string): IgnoreFile {
  return {
    prefix,
    patterns: ignore({ allowRelativePaths: true }).add(textOrNothing(join(folder, '.gitignore'))),
  };
}

function isIgnored(path: string, ignoreFiles: readonly IgnoreFile[]): boolean {
  if (ALWAYS_READ.test(path)) return false;
  for (const { prefix, patterns } of ignoreFiles) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Such a repository is the project's own, and `compile` needs its source. */
function isPluginSubmodule(root: string, prefix: string, entries: readonly Dirent[]): boolean {
  if (!entries.some(({ name }) => fileKindOf(name) === 'plugin-source')) return false;
  const paths = textOrNothing(join(root, '.gitmodules')).matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  return [...paths].some(([, path]) => `${path}/` === prefix);
}

export interface Discovery {
  /** From the root, with `/` separators. */
  readonly paths: string[];
  /** Folders below the root that have an `.omao/` of their own, and so are other projects. */
  readonly nestedRoots: string[];
}

interface DiscoveryOptions {
  /** For a folder that may be no project at all, such as a home folder: only `.omao/` and `.claude/` are entered. */
  readonly shallow?: boolean;
  /** Asked about each symbolic link before it is read. */
  readonly mayFollow?: (path: string) => boolean;
}

/** The project's files that we read. Git-ignored folders and most nested repositories are left out. */
export function discoverFiles(
  root: string,
  { shallow, mayFollow = () => true }: DiscoveryOptions = {},
): Discovery {
  const found: Discovery = { paths: [], nestedRoots: [] };
  const followed = new Set<string>();

  function isLinkToFollow(path: string): boolean {
    if (!LINKED_BY_INSTALLERS.test(path) || !statOf(join(root, path))?.isDirectory()) return false;
    const target = realpathSync(join(root, path));
    const leadsBack = isInside(target, realpathSync(dirname(join(root, path))));
    return !leadsBack && !followed.has(target) && Boolean(followed.add(target));
  }

  function walk(prefix: string, inherited: readonly IgnoreFile[], depthLeft: number): void {
    const folder = join(root, prefix);
    const entries = entriesOf(folder).filter(
      (entry) => !entry.isSymbolicLink() || mayFollow(prefix + entry.name),
    );
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (prefix !== '' && has('.omao')) return void found.nestedRoots.push(resolve(folder));
    if (
      prefix !== '' &&
      has('.git') &&
      !ALWAYS_READ.test(prefix) &&
      !isPluginSubmodule(root, prefix, entries)
    )
      return;
    const ignoreFiles = has('.gitignore') ? [readIgnoreFile(folder, prefix), ...inherited] : inherited;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (fileKindOf(path)) {
        if (!isIgnored(path, ignoreFiles)) found.paths.push(path);
      } else if (entry.isDirectory() || (entry.isSymbolicLink() && isLinkToFollow(path))) {
        if (depthLeft === 0 || (shallow && !ALWAYS_READ.test(`${path}/`))) continue;
        if (!NEVER_ENTERED.has(entry.name) && !isIgnored(`${path}/`, ignoreFiles))
          walk(`${path}/`, ignoreFiles, entry.isDirectory() ? depthLeft - 1 : DEPTH_BELOW_LINK);
      }
    }
  }

  walk('', [], Infinity);
  return found;
}
