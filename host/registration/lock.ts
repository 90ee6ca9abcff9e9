import { t } from '@vscode/l10n';
import { mkdirSync } from 'node:fs';
import { lock } from 'proper-lockfile';
import { FileError, UserError } from '../../core/errors';
import { configFolder } from '../locations';
import { describeFileFailure, errorCode } from '../read-text';
import { ownPath } from './paths';

/** The lock of a killed process is taken over after this long. */
const STALE_MS = 5000;

/** Runs one registration's writes while no other does. A failure of the file system becomes a `FileError`. */
export async function whileLocked<Result>(work: () => Result): Promise<Result> {
  try {
    mkdirSync(configFolder(), { recursive: true });
    const release = await lock(ownPath(), {
      realpath: false,
      stale: STALE_MS,
      retries: { retries: 300, factor: 1, minTimeout: 50, randomize: true },
      // Each write checks what it replaces, so losing the lock loses no data.
      onCompromised: () => undefined,
    });
    try {
      return work();
    } finally {
      await release().catch(() => undefined);
    }
  } catch (error) {
    if (errorCode(error) === 'ELOCKED')
      throw new UserError(t('Another registration is still running. Try again.'));
    if (errorCode(error) === undefined) throw error;
    throw new FileError((error as NodeJS.ErrnoException).path ?? configFolder(), describeFileFailure(error));
  }
}
