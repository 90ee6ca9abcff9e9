import { statSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export function homeFolder(): string {
  // Loading node:os is a measurable part of the hook's time, and the variable is nearly always set.
  const fromEnvironment = process.env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'];
  return fromEnvironment || process.getBuiltinModule('node:os').homedir();
}

/** Claude Code's config folder. */
export function configFolder(): string {
  return resolve(process.env.CLAUDE_CONFIG_DIR || join(homeFolder(), '.claude'));
}

/** `undefined` for whatever cannot be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/**
 * The nearest folder with `.omao/` at or above `start`, no further than the git root; else the git root;
 * else `fallback`. It never climbs into another user's folder, where anyone could have planted a table.
 */
export function findRoot(start: string, fallback = start): string {
  const first = resolve(start);
  const owners = [process.getuid?.(), statOf(first)?.uid];
  const isOurs = (stats: Stats | undefined): boolean => owners.includes(stats?.uid ?? -1);
  for (let folder = first; ; folder = dirname(folder)) {
    if (folder !== first && !isOurs(statOf(folder))) break;
    const marker = statOf(join(folder, '.omao'));
    if (marker?.isDirectory() && (folder === first || isOurs(marker))) return folder;
    if (statOf(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) break;
  }
  return resolve(fallback);
}

/** The root for a file or folder. Outside any project, a file in `.claude/` belongs to the folder above that. */
export function rootOf(path: string): string {
  const folder = statOf(path)?.isDirectory() ? path : dirname(path);
  return findRoot(folder, folder.replace(/[\\/](\.claude([\\/].*)?|hooks)$/, '') || folder);
}
