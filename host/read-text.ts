import { t } from '@vscode/l10n';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { FileError, messageOf } from '../core/errors';
import { MAX_FILE_BYTES } from '../core/limits';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function describeFileFailure(error: unknown): string {
  switch (errorCode(error)) {
    case 'ERR_ENCODING_INVALID_ENCODED_DATA':
      return t('The file is not UTF-8 text. Save it as UTF-8.');
    case 'EACCES':
    case 'EPERM':
      return t('Permission is denied.');
    case 'ELOOP':
      return t('Its symbolic links form a loop.');
    case 'ENOSPC':
      return t('The disk is full.');
    default:
      return messageOf(error);
  }
}

export function tooLargeMessage(): string {
  return t('The file is over {0} MB, which is the limit.', MAX_FILE_BYTES / 2 ** 20);
}

/** Throws on bytes that are not UTF-8: replacing them would silently change a keyword. */
export function decodeText(bytes: Uint8Array, { keepBom = false } = {}): string {
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepBom }).decode(bytes);
}

/** A file's text, or `undefined` if there is no such file. Anything else that goes wrong is a `FileError`. */
export function readText(path: string, options?: { keepBom?: boolean }): string | undefined {
  let refusal: string;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) refusal = t('This is a folder, pipe or device, not a file.');
    else if (stats.size > MAX_FILE_BYTES) refusal = tooLargeMessage();
    else return decodeText(readFileSync(path), options);
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR' || errorCode(error) === 'ENOENT') return undefined;
    refusal = describeFileFailure(error);
  }
  throw new FileError(path, refusal);
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** As `readText`, for a project's file, which may not be a link to something outside the project. */
export function readTextInside(root: string, relativePath: string): string | undefined {
  const path = join(root, relativePath);
  let inside: boolean;
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    inside = isInside(realpathSync.native(root), realpathSync.native(path));
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw new FileError(path, describeFileFailure(error));
  }
  if (!inside) throw new FileError(path, t('It links to a place outside the project, so it is not read.'));
  return readText(path);
}
