import { t } from '@vscode/l10n';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseFields } from '../core/session/fields';
import { retrySeconds } from '../core/session/services';
import { errorCode } from '../host/read-text';

const GIVE_UP_MILLISECONDS = 4000;
const MOST_TRIES = 3;

/** Why the message was not delivered, if it was not. The reason never quotes an error or a reply, which could hold the URL. */
export async function post(url: string, body: object): Promise<string | undefined> {
  const deadline = Date.now() + GIVE_UP_MILLISECONDS;
  const signal = AbortSignal.timeout(GIVE_UP_MILLISECONDS);
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    for (let tries = 1; ; tries++) {
      const response = await fetch(url, { ...request, redirect: 'manual', signal });
      const reply = await response.text();
      if (response.ok) return undefined;
      const wait = 1000 * retrySeconds(parseFields(reply) ?? {}, response.headers.get('retry-after'));
      if (response.status !== 429 || tries === MOST_TRIES || Date.now() + wait > deadline)
        return t('The service answered with status {0}.', response.status);
      await sleep(wait);
    }
  } catch (error) {
    if (signal.aborted) return t('The service did not answer in time.');
    return t('The request failed ({0}).', errorCode((error as Error).cause) ?? (error as Error).name);
  }
}
