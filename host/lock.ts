import { t } from '@vscode/l10n';
import { lstatSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { FileError } from '../core/errors';
import { describeFileFailure, errorCode } from './read-text';

/** The lock of a killed process is taken over after this long. */
const STALE_MS = 5000;

// Node ignores this signal, so a write past a limit on file size fails with an error that we can report.
// The lock library would end the process on it, unless there is another listener.
process.on('SIGXFSZ', () => undefined);

/** Runs the work while no other process holds `<path>.lock`. A failure of the file system becomes a `FileError`. */
export async function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  // As it loads, the library takes over Ctrl+C, which then waits for any computation to end.
  const { lock } = await import('proper-lockfile');
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The library would wait for it in vain, and a link may have come with a clone.
    if (lstatSync(`${path}.lock`, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new FileError(`${path}.lock`, t('This is in the way of a lock. Delete it.'));
    const release = await lock(path, {
      realpath: false,
      stale: STALE_MS,
      retries: { retries: 300, factor: 1, minTimeout: 50, randomize: true },
      // Each write checks what it replaces, so losing the lock loses no data.
      onCompromised: () => undefined,
    });
    try {
      return await work();
    } finally {
      await release().catch(() => undefined);
    }
  } catch (error) {
    if (errorCode(error) === 'ELOCKED')
      throw new FileError(path, t('Another program is still writing it. Try again.'));
    if (errorCode(error) === undefined) throw error;
    throw new FileError((error as NodeJS.ErrnoException).path ?? path, describeFileFailure(error));
  }
}
