import { join, sep } from 'node:path';
import { FOLDER } from '../../core/registration/launcher';
import { configFolder } from '../locations';

export const settingsPath = (): string => join(configFolder(), 'settings.json');

/** Outside our folder, so that it outlives `unregister`. */
export const backupPath = (): string => `${settingsPath()}.${FOLDER}.bak`;

export const ownPath = (...names: string[]): string => join(configFolder(), FOLDER, ...names);

export const forShell = (path: string): string => path.replaceAll(sep, '/');
