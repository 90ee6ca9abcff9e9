import { t } from '@vscode/l10n';
import { accessSync, constants, lstatSync, mkdirSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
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
 * Replaces a user's file whole or not at all, keeping its BOM, mode and symlink.
 * `before` is the text that the change was based on, or `undefined` for a new file.
 */
export function replaceText(path: string, before: string | undefined, after: string): void {
  const current = readText(path, { keepBom: true });
  const bom = current?.startsWith(BOM) ? BOM : '';
  if (current?.slice(bom.length) !== before) {
    throw new ChangedMeanwhile(path, t('Another program changed the file meanwhile. Try again.'));
  }
  if (after === before) return;
  try {
    const target = targetOf(path);
    if (current === undefined) mkdirSync(dirname(target), { recursive: true });
    else assertWritable(target);
    writeFileAtomic.sync(target, bom + after);
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(path, describeFileFailure(error));
  }
}

/** A rename would replace a read-only file, and root could write to one; its owner still meant it to stay. */
export function assertWritable(path: string): void {
  const target = targetOf(path);
  if ((lstatSync(target).mode & 0o222) === 0) throw new FileError(path, t('The file is read-only.'));
  accessSync(target, constants.W_OK);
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
