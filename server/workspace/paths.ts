import { resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { isInside } from '../../host/read-text';
import { destinationOf } from '../../host/write-text';

/** `undefined` for what is not on disk, such as an untitled document or one side of a git diff. */
export function pathOfUri(uri: string): string | undefined {
  return /^file:/i.test(uri) ? resolve(URI.parse(uri).fsPath) : undefined;
}

export function uriOfPath(path: string): string {
  return URI.file(path).toString();
}

/** The same for every spelling of a path: through a link, or on Windows in another case. */
export function identityOf(path: string): string {
  try {
    return destinationOf(path);
  } catch {
    return path;
  }
}

/** The deepest of the folders that hold a path. */
export function innermost(folders: Iterable<string>, path: string): string | undefined {
  return [...folders].filter((folder) => isInside(folder, path)).sort((a, b) => b.length - a.length)[0];
}
