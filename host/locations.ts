import { existsSync, lstatSync, statSync, type Stats } from 'node:fs';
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

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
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
  const isOurs = (path: string): boolean =>
    (owners ??= [process.getuid?.(), statOf(first)?.uid]).includes(statOf(path)?.uid ?? -1);
  const climbed: string[] = [];
  // Owners are looked up only for a find: on every prompt, a stat costs several times what existsSync does.
  for (let folder = first; ; folder = dirname(folder)) {
    if (folder !== first) climbed.push(folder);
    const marker = `${folder}/.omao`;
    const hasTables =
      existsSync(marker) && statOf(marker)?.isDirectory() && (folder === first || isOurs(marker));
    if (hasTables || existsSync(`${folder}/.git`)) return climbed.every(isOurs) ? folder : resolve(fallback);
    if (dirname(folder) === folder) return resolve(fallback);
  }
}

/** The root for a file or folder. Outside any project, a file in `.claude/` belongs to the folder above that. */
export function rootOf(path: string): string {
  const folder = statOf(path)?.isDirectory() ? path : dirname(path);
  return findRoot(folder, folder.replace(/[\\/](\.claude([\\/].*)?|hooks)$/, '') || folder);
}
