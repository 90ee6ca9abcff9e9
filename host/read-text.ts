import { platform } from '#platform';
import { t } from '@vscode/l10n';
import { FileError, messageOf, UserError } from '../core/errors';
import { MAX_FILE_BYTES } from '../core/limits';

export const BOM = '\ufeff';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function describeFileFailure(error: unknown): string {
  switch (errorCode(error)) {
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
  if (!platform.isUtf8(bytes)) throw new UserError(t('The file is not UTF-8 text. Save it as UTF-8.'));
  const text = platform.decode(bytes);
  return !keepBom && text.startsWith(BOM) ? text.slice(1) : text;
}

/** A file's text, or `undefined` if there is no such file. Anything else that goes wrong is a `FileError`. */
export function readText(path: string, options?: { keepBom?: boolean }): string | undefined {
  let refusal: string;
  try {
    const stats = platform.stat(path);
    if (!stats) return undefined;
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) refusal = t('This is a folder, pipe or device, not a file.');
    else if (stats.size > MAX_FILE_BYTES) refusal = tooLargeMessage();
    else {
      const bytes = platform.read(path, 0, stats.size + 1);
      // Another process may have put a longer file in its place.
      return decodeText(bytes.length > stats.size ? platform.read(path, 0, MAX_FILE_BYTES) : bytes, options);
    }
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    refusal = describeFileFailure(error);
  }
  throw new FileError(path, refusal);
}

export function isInside(folder: string, path: string): boolean {
  const { isAbsolute, relative, sep } = platform.path;
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}
