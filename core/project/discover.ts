/** Which files make up a project. The disk and every git revision go through these same rules. */
import ignore, { type Ignore } from 'ignore';
import { fileKindOf, PROJECT_TABLE } from './file-kind';

export interface TreeEntry {
  readonly name: string;
  readonly type: 'file' | 'folder' | 'link';
}

/** Paths start at the project root. A folder's path ends in `/`, and the root's is empty. */
export interface Tree {
  /** `undefined` for a folder that may not be read. */
  entriesOf(folder: string): readonly TreeEntry[] | undefined;
  /** The folder that a path leads to once its links are resolved. `undefined` if one may not be followed. */
  realFolder(folder: string): string | undefined;
  /** The text of `.gitignore` or `.gitmodules`. A tree that git listed needs neither. */
  gitFile?(path: string): string;
  /** Whether git tracks this file of ours, or one in this folder. */
  isTracked?(path: string): boolean;
}

export interface Discovery {
  /** The files that `fileKindOf` knows, and the folders that had to be passed over. */
  readonly paths: string[];
  /** Folders with trigger files in an `.omao/` of their own. They are other projects. */
  readonly nestedRoots: string[];
}

/** The `.gitignore` of a folder. */
interface IgnoreFile {
  readonly folder: string;
  readonly patterns: Ignore;
}

const NEVER_ENTERED = new Set(['.git', 'node_modules']);
/** Claude Code and the hook read these whether or not git does. */
const ALWAYS_READ = /^\.omao\/[^/]*$|^\.claude\/($|settings[^/]*$|(skills|commands|agents)\/)/i;
/** A link to a folder anywhere else would only repeat or leave the project. */
const LINKED_BY_INSTALLERS = /(^|\/)(\.omao|\.claude(\/(skills|commands|agents)(\/[^/]+)?)?)$/;
/** Deep enough for any skill or command, so that a link to a large folder does not walk all of it. */
const DEPTH_BELOW_LINK = 3;

/** Patterns as git reads them, where letter case counts. */
export function gitPatterns(patterns: string | readonly string[]): Ignore {
  return ignore({ allowRelativePaths: true, ignorecase: false }).add(patterns);
}

function isIgnored(tree: Tree, path: string, ignoreFiles: readonly IgnoreFile[]): boolean {
  if (ALWAYS_READ.test(path)) return false;
  for (const { folder, patterns } of ignoreFiles) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored && !tree.isTracked?.(path);
  }
  return false;
}

/** An `.omao/` that is empty, or holds only some program's state, makes no project. */
function hasTriggerFiles(tree: Tree, folder: string): boolean {
  const own = `${folder}.omao/`;
  const entries = tree.realFolder(own) === undefined ? undefined : tree.entriesOf(own);
  return entries?.some(({ name }) => fileKindOf(`.omao/${name}`)) ?? true;
}

/** Such a repository is the project's own, and `compile` needs its source. */
function isPluginSubmodule(tree: Tree, folder: string, entries: readonly TreeEntry[]): boolean {
  if (!entries.some(({ name }) => fileKindOf(name) === 'plugin-source')) return false;
  const paths = (tree.gitFile?.('.gitmodules') ?? '').matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  return [...paths].some(([, path]) => `${path}/` === folder);
}

/** `shallow` is for a folder that may be no project, such as a home folder: only `.omao/` and `.claude/` are entered. */
export function discover(tree: Tree, shallow = false): Discovery {
  const found: Discovery = { paths: [], nestedRoots: [] };
  const followed = new Set<string>();

  function passOver(folder: string): void {
    // The hook fails on a table that it cannot reach, so that is a fault of the table.
    found.paths.push(folder === '.omao/' ? PROJECT_TABLE : folder);
  }

  function follow(parent: string, link: string, ignoreFiles: readonly IgnoreFile[]): void {
    const target = tree.realFolder(link);
    if (target === undefined) return passOver(link);
    const leadsBack = tree.realFolder(parent)?.startsWith(target);
    if (leadsBack || followed.has(target)) return;
    followed.add(target);
    walk(link, ignoreFiles, DEPTH_BELOW_LINK);
  }

  function walk(folder: string, inherited: readonly IgnoreFile[], depthLeft: number): void {
    const entries = tree.entriesOf(folder);
    if (!entries) return passOver(folder);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (folder !== '') {
      if (has('.omao') && hasTriggerFiles(tree, folder)) return void found.nestedRoots.push(folder);
      if (has('.git') && !ALWAYS_READ.test(folder) && !isPluginSubmodule(tree, folder, entries)) return;
    }
    const ignoreText = has('.gitignore') && tree.gitFile?.(`${folder}.gitignore`);
    const ignoreFiles = ignoreText
      ? [{ folder, patterns: gitPatterns(ignoreText) }, ...inherited]
      : inherited;

    for (const { name, type } of entries) {
      const path = folder + name;
      if (fileKindOf(path)) {
        if (!isIgnored(tree, path, ignoreFiles)) found.paths.push(path);
        continue;
      }
      if (type === 'file' || (type === 'link' && !LINKED_BY_INSTALLERS.test(path))) continue;
      const inner = `${path}/`;
      if (depthLeft === 0 || NEVER_ENTERED.has(name) || (shallow && !ALWAYS_READ.test(inner))) continue;
      if (isIgnored(tree, inner, ignoreFiles)) continue;
      if (type === 'link') follow(folder, inner, ignoreFiles);
      else walk(inner, ignoreFiles, depthLeft - 1);
    }
  }

  walk('', [], Infinity);
  return found;
}
