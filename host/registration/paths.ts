import { realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { FOLDER } from '../../core/registration/files';
import type { Machine } from '../../core/registration/ownership';
import { configFolder, homeFolder } from '../locations';

export const settingsPath = (): string => join(configFolder(), 'settings.json');

/** Outside our folder, so that it outlives `unregister`. */
export const backupPath = (): string => `${settingsPath()}.${FOLDER}.bak`;

export const ownPath = (...names: string[]): string => join(configFolder(), FOLDER, ...names);

export const forShell = (path: string): string => path.replaceAll(sep, '/');

function isOwnFolder(path: string): boolean {
  try {
    return realpathSync.native(dirname(path)) === realpathSync.native(configFolder());
  } catch {
    return false;
  }
}

export function thisMachine(): Machine {
  const places = {
    HOME: forShell(homeFolder()),
    CLAUDE_CONFIG_DIR: forShell(process.env.CLAUDE_CONFIG_DIR ?? ''),
  };
  return { folder: forShell(ownPath()), places, isOwnFolder };
}
