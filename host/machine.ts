/** What the rules and the catalogue see of this machine. The hook uses it too. */
import { platform } from '#platform';
import { asFolder } from '../core/catalogue/installed';
import { FileError } from '../core/errors';
import type { ClaudeSetup, Disk, Machine } from '../core/project/project';
import { configFolder, homeFolder, statOf } from './locations';
import { ownTables } from './own-tables';
import { readProjectFile } from './project-files';
import { readText } from './read-text';

const RUN_BITS = 0o111;

/** Told of each path before it is looked at. */
type Observer = (path: string) => void;

function managedFolder(): string {
  if (platform.isWindows) return 'C:/Program Files/ClaudeCode/';
  const onMac = '/Library/Application Support/ClaudeCode/';
  return statOf(onMac) ? onMac : '/etc/claude-code/';
}

export function claudeSetup(root: string, observe?: Observer): ClaudeSetup {
  const [config, project] = [asFolder(configFolder()), asFolder(root)];
  const disk: Disk = {
    list(folder) {
      observe?.(folder);
      try {
        return statOf(folder) ? platform.list(folder).sort() : [];
      } catch {
        return [];
      }
    },
    read(path, kind) {
      observe?.(path);
      const own =
        path.startsWith(project) && !path.startsWith(config) ? path.slice(project.length) : undefined;
      try {
        const text = own === undefined ? readText(path) : readProjectFile(root, own);
        return text === undefined ? undefined : { path: own ?? path, kind, text };
      } catch (error) {
        if (error instanceof FileError) return undefined;
        throw error;
      }
    },
  };
  return { config, project, managedSettings: `${managedFolder()}managed-settings.json`, disk };
}

export function machineAt(root: string, observe?: Observer): Machine {
  const stat = (path: string): ReturnType<typeof statOf> => {
    observe?.(path);
    return statOf(path);
  };
  const claude = claudeSetup(root, observe);
  return {
    root,
    home: homeFolder(),
    exists: (path) => stat(path) !== undefined,
    lacksRunBit: (path) => !platform.isWindows && ((stat(path)?.mode ?? RUN_BITS) & RUN_BITS) === 0,
    hasCrlfShebang: (path) =>
      !platform.isWindows && /^#!.*\r\n/.test(claude.disk.read(path, 'command')?.text ?? ''),
    claude,
    ownTables: ownTables(root, observe),
  };
}
