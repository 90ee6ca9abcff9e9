import { t } from '@vscode/l10n';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { getProxyForUrl } from 'proxy-from-env';
import { parseFields } from '../core/session/fields';
import { retrySeconds } from '../core/session/services';
import { errorCode } from '../host/read-text';

const GIVE_UP_MILLISECONDS = 4000;
const MOST_TRIES = 3;

/** Not `fetch`, which ignores `HTTPS_PROXY` and `NO_PROXY`. */
function send(url: URL, body: string, signal: AbortSignal): Promise<IncomingMessage> {
  const [client, ProxyAgent] = url.protocol === 'https:' ? [https, HttpsProxyAgent] : [http, HttpProxyAgent];
  const proxy = getProxyForUrl(url.href);
  const agent = proxy ? new ProxyAgent(proxy) : undefined;
  const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) };
  return new Promise((resolve, reject) => {
    // A request that still waits for its proxy does not notice the signal.
    signal.addEventListener('abort', reject);
    client.request(url, { method: 'POST', headers, agent, signal }, resolve).on('error', reject).end(body);
  });
}

/** Why the message was not delivered, if it was not. The reason never quotes an error or a reply, which could hold the URL. */
export async function post(url: string, body: object): Promise<string | undefined> {
  const deadline = Date.now() + GIVE_UP_MILLISECONDS;
  const signal = AbortSignal.timeout(GIVE_UP_MILLISECONDS);
  try {
    for (let tries = 1; ; tries++) {
      const response = await send(new URL(url), JSON.stringify(body), signal);
      const { statusCode: status = 0, headers } = response;
      if (status >= 200 && status < 300) return undefined;
      const wait = 1000 * retrySeconds(parseFields(await text(response)) ?? {}, headers['retry-after']);
      if (status !== 429 || tries === MOST_TRIES || Date.now() + wait > deadline)
        return t('The service answered with status {0}.', status);
      await sleep(wait);
    }
  } catch (error) {
    if (signal.aborted) return t('The service did not answer in time.');
    return t('The request failed ({0}).', errorCode(error) ?? (error as Error).name);
  }
}
