/** The user's tables that lie outside a project. Their paths are absolute. */
import { platform } from '#platform';
import { FileError } from '../core/errors';
import { PERSONAL_TABLE, USER_TABLE } from '../core/project/file-kind';
import type { OwnTables, SourceFile } from '../core/project/project';
import { configFolder } from './locations';
import { readProjectFile } from './project-files';
import { readText } from './read-text';
import { rootInMainCheckout } from './worktree';

const { join } = platform.path;

/** `undefined` if there is no such file. */
export function tableAt(path: string, read: () => string | undefined): SourceFile | undefined {
  try {
    const text = read();
    return text === undefined ? undefined : { path, kind: 'own-table', text };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { path, kind: 'own-table', text: '', unreadable: error.reason };
  }
}

export function userTablePath(): string {
  return join(configFolder(), USER_TABLE);
}

export function ownTables(root: string, observe?: (path: string) => void): OwnTables {
  function load(path: string, read: () => string | undefined): SourceFile | undefined {
    observe?.(path);
    return tableAt(path, read);
  }
  return {
    user: () => load(userTablePath(), () => readText(userTablePath())),
    inMainCheckout() {
      const main = rootInMainCheckout(root);
      return main === undefined
        ? undefined
        : load(join(main, PERSONAL_TABLE), () => readProjectFile(main, PERSONAL_TABLE));
    },
  };
}
