import { t } from '@vscode/l10n';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FileError } from '../core/errors';
import { statOf } from './locations';
import { describeFileFailure, isInside, readText } from './read-text';

const BOM = '\ufeff';

/** Where a write lands, also through a link whose target is yet to be created. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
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
    const target = targetOf(path);
    const old = statOf(target);
    const wantedMode = mode ?? old?.mode;
    mkdirSync(dirname(target), { recursive: true });
    temporary = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
    writeFileSync(temporary, content, { flag: 'wx', mode: wantedMode, flush: true });
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    // The umask applied when the file was created.
    if (wantedMode !== undefined) chmodSync(temporary, wantedMode);
    lastCheck?.();
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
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
  try {
    accessSync(path, constants.W_OK);
    if ((statSync(path).mode & 0o222) !== 0) return;
  } catch {
    // Whatever the reason, the advice is the same.
  }
  throw new FileError(path, t('The file is read-only.'));
}

/** As `replaceText`, for a project's file: no link, even a dangling one, may lead the write out of the project. */
export function replaceInside(
  root: string,
  relativePath: string,
  before: string | undefined,
  after: string,
): void {
  const path = join(root, relativePath);
  // Refuses a loop of links before they are followed.
  readText(path);
  let existing = targetOf(path);
  while (!statOf(existing)) existing = targetOf(dirname(existing));
  if (!isInside(realpathSync(root), realpathSync(existing))) {
    throw new FileError(path, t('It links to a place outside the project, so it is not written.'));
  }
  replaceText(path, before, after);
}
