import { platform } from '#platform';
import { t } from '@vscode/l10n';
import { FileError } from '../core/errors';
import { statOf } from './locations';
import { BOM, describeFileFailure, errorCode, readText } from './read-text';

const { basename, dirname, isAbsolute, join } = platform.path;

const RENAME_WAITS = [10, 20, 40, 80, 160, 320, 640];

/** Where a path leads, also if its last parts, or the target of a link in it, are yet to be created. */
export function destinationOf(path: string): string {
  // Throws on a loop of links, which would otherwise be followed for ever.
  if (platform.stat(path)) return platform.realPath(path);
  if (dirname(path) === path) return path;
  const folder = destinationOf(dirname(path));
  const place = join(folder, basename(path));
  if (!platform.lstat(place)?.isSymbolicLink()) return place;
  const target = platform.readLink(place);
  // Not joined: a `..` in the target counts from where the links before it lead.
  return destinationOf(isAbsolute(target) ? target : `${folder}/${target}`);
}

/** Windows refuses a rename while a virus scanner, an indexer or a reader has either file open. */
export function renameWithRetries(from: string, to: string, beforeEachTry?: () => void): void {
  for (let tries = 0; ; tries++) {
    beforeEachTry?.();
    try {
      return platform.rename(from, to);
    } catch (error) {
      const isBrief = platform.isWindows && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      if (!isBrief || tries === RENAME_WAITS.length) throw error;
      platform.sleep(RENAME_WAITS[tries]!);
    }
  }
}

export function draftPathOf(path: string): string {
  return `${path}.${Date.now()}-${Math.random().toString(36).slice(2)}.tmp`;
}

export class ChangedMeanwhile extends FileError {}

/**
 * Writes a file whole or not at all, keeping its symlink, owner and, unless one is given, its mode.
 * `lastCheck` may throw to call it off. Not write-file-atomic: on a nearly full disk that takes a short write
 * for success, and it has no moment between the slow write and the rename for a last check.
 */
export function writeWhole(
  path: string,
  content: string | Uint8Array,
  mode?: number,
  lastCheck?: () => void,
): void {
  let temporary: string | undefined;
  try {
    const target = destinationOf(path);
    const old = statOf(target);
    platform.makeFolder(dirname(target));
    temporary = draftPathOf(target);
    const owner = platform.userId() === 0 ? old : undefined;
    platform.create(temporary, content, { mode: mode ?? old?.mode, owner, flush: true });
    renameWithRetries(temporary, target, lastCheck);
  } catch (error) {
    if (temporary) platform.remove(temporary);
    throw error instanceof FileError ? error : new FileError(path, describeFileFailure(error));
  }
}

/**
 * Replaces a user's file, keeping its BOM, unless another program has changed it.
 * `before` is the text that the change was based on, or `undefined` for a new file.
 */
export function replaceText(path: string, before: string | undefined, after: string, mode?: number): void {
  function unchangedBom(): string {
    const current = readText(path, { keepBom: true });
    const bom = current?.startsWith(BOM) ? BOM : '';
    if (current?.slice(bom.length) === before) return bom;
    throw new ChangedMeanwhile(path, t('Another program changed the file meanwhile. Try again.'));
  }
  const bom = unchangedBom();
  if (after === before) return;
  if (before !== undefined) assertWritable(path);
  writeWhole(path, bom + after, mode, unchangedBom);
}

/** A rename would replace a read-only file, and root could write to one; its owner still meant it to stay. */
export function assertWritable(path: string): void {
  const { mode = 0, uid } = statOf(path) ?? {};
  const user = platform.userId();
  const writeBits = !user ? 0o222 : user === uid ? 0o200 : 0o022;
  if ((mode & writeBits) === 0) throw new FileError(path, t('The file is read-only.'));
}
