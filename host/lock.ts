import { t } from '@vscode/l10n';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { FileError } from '../core/errors';
import { describeFileFailure, errorCode } from './read-text';

/** The lock of a killed process is taken over after this long. */
const STALE_MS = 5000;

// Node ignores this signal, so a write past a limit on file size fails with an error that we can report.
// The lock library would end the process on it, unless there is another listener.
process.on('SIGXFSZ', () => undefined);

/** Runs the work while no other process holds `<path>.lock`. A failure of the file system becomes a `FileError`. */
export async function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    mkdirSync(dirname(path), { recursive: true });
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
