import { t } from '@vscode/l10n';
import type { Runnable } from './runnable';

/** Who can run a skill or command. */
export type Caller = 'model' | 'user' | 'nobody';

/** A name that leads to nothing is left to the model, which knows of more than we do. */
export function callerOf(runnable: Runnable | undefined): Caller {
  if (runnable?.obstacle === 'hidden' || runnable?.obstacle === 'turned-off') return 'nobody';
  return !runnable || runnable.obstacle || runnable.modelMayCall ? 'model' : 'user';
}

/** What the hook and its previews add below a suggestion, for the user. */
export function callerNotice(caller: Caller, command: string): string | undefined {
  if (caller === 'model') return undefined;
  return caller === 'user'
    ? t('Only you can run this. Type {0}', command)
    : t('This command is turned off, so nobody can run it.');
}
