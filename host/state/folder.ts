/** The folders below `.omao/` that the hook writes. A cloned repository may have put anything in their place. */
import { platform } from '#platform';
import { t } from '@vscode/l10n';
import { FileError } from '../../core/errors';
import { draftPathOf, renameWithRetries } from '../write-text';

/** Raised when a file's meaning changes. What has another version is left unread. */
export const FORMAT_VERSION = 1;

export const JOURNALS = 'state/journals';
export const MODES = 'state/modes';
export const SUMMARIES = 'sessions';

/** A session's id becomes part of a file name. */
export function isSessionId(value: unknown): value is string {
  return typeof value === 'string' && /^[\w-]{1,128}$/.test(value);
}

export function hasStateRoot(root: string): boolean {
  return platform.lstat(`${root}/.omao`) !== undefined;
}

/** `.omao/` and each folder on the way down. */
function stepsTo(root: string, name: string): string[] {
  let path = root;
  return ['.omao', ...name.split('/')].map((step) => (path += `/${step}`));
}

/** No link is followed: even one that stays in the project could lead a write into its sources or `.git/`. */
export function findFolder(root: string, name: string): string | undefined {
  const steps = stepsTo(root, name);
  return steps.every((step) => platform.lstat(step)?.isDirectory()) ? steps.at(-1) : undefined;
}

/** As `findFolder`, but creates the folder, hidden from git. `undefined` where there is no `.omao/`. */
export function makeFolder(root: string, name: string): string | undefined {
  if (!hasStateRoot(root)) return undefined;
  const steps = stepsTo(root, name);
  for (const step of steps) {
    const entry = platform.lstat(step);
    if (!entry) platform.makeFolder(step);
    else if (!entry.isDirectory())
      throw new FileError(step, t('This is a link or a file, so no state is kept in it.'));
  }
  const path = steps.at(-1)!;
  if (!platform.lstat(`${path}/.gitignore`)) replaceOwnFile(`${path}/.gitignore`, '*\n');
  return path;
}

/** A reader sees the old text or the new. Unlike a user's file, it is not flushed, and a link in its place is not followed. */
export function replaceOwnFile(path: string, text: string): void {
  const draft = draftPathOf(path);
  platform.create(draft, text, { mode: 0o600 });
  try {
    renameWithRetries(draft, path);
  } catch (error) {
    platform.remove(draft);
    throw error;
  }
}

/** False if another process has moved the file first. */
export function move(from: string, to: string): boolean {
  try {
    renameWithRetries(from, to);
    return true;
  } catch (error) {
    if (platform.lstat(from)) throw error;
    return false;
  }
}

export function setAside(path: string): void {
  move(path, `${path}.${Date.now()}.damaged`);
}

/** The size of a file of ours. Anything else in its place, such as a link or a pipe, is set aside. */
export function sizeOfOwnFile(path: string): number | undefined {
  const entry = platform.lstat(path);
  if (!entry || (entry.isFile() && entry.nlink <= 1)) return entry?.size;
  setAside(path);
  return undefined;
}
