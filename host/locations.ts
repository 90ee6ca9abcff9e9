import { platform } from '#platform';
import type { Entry } from './platform/platform';

const { dirname, join, resolve } = platform.path;

export function homeFolder(): string {
  return platform.env(platform.isWindows ? 'USERPROFILE' : 'HOME') || platform.accountHome();
}

/** Claude Code's config folder. */
export function configFolder(): string {
  return resolve(platform.env('CLAUDE_CONFIG_DIR') || join(homeFolder(), '.claude'));
}

/** `undefined` for whatever cannot be looked at. */
export function statOf(path: string): Entry | undefined {
  try {
    return platform.stat(path);
  } catch {
    return undefined;
  }
}

export function isLink(path: string): boolean {
  try {
    return platform.lstat(path)?.isSymbolicLink() ?? false;
  } catch {
    return false;
  }
}

/**
 * The nearest folder with `.omao/` at or above `start`, no further than the git root; else the git root;
 * else `fallback`. It never climbs into another user's folder, where anyone could have planted a table.
 */
export function findRoot(start: string, fallback = start): string {
  const first = resolve(start);
  let owners: (number | undefined)[] | undefined;
  // On Windows every file has the owner 0.
  const isOurs = (path: string): boolean =>
    (owners ??= [platform.userId() ?? 0, statOf(first)?.uid]).includes(statOf(path)?.uid ?? -1);
  const climbed: string[] = [];
  for (let folder = first; ; folder = dirname(folder)) {
    if (folder !== first) climbed.push(folder);
    const marker = `${folder}/.omao`;
    const hasTables = statOf(marker)?.isDirectory() && (folder === first || isOurs(marker));
    if (hasTables || statOf(`${folder}/.git`)) return climbed.every(isOurs) ? folder : resolve(fallback);
    if (dirname(folder) === folder) return resolve(fallback);
  }
}

/** The root for a file or folder. Outside any project, a file in `.claude/` belongs to the folder above that. */
export function rootOf(path: string): string {
  const folder = statOf(path)?.isDirectory() ? path : dirname(path);
  return findRoot(folder, folder.replace(/[\\/](\.claude([\\/].*)?|hooks)$/, '') || folder);
}
