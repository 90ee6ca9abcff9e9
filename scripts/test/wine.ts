/** Runs Node's Windows build under Wine, in a new prefix whose user has a Hangul name. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaPackage } from '../cache-folder';
import type { TestRun } from './prepare';

/** On a busy machine, the server of Wine 8 crashes in about one run in three. */
const MOST_TRIES = 6;

/** Gives the exit code of the tests, or `undefined` if Wine's server crashed under them. */
async function tryUnderWine({ args, env: testEnv, scratch }: TestRun): Promise<number | undefined> {
  const node = condaPackage('nodejs=22', 'node.exe', 'win-64');
  const prefix = mkdtempSync(join(scratch, 'wine-'));
  const env = {
    ...testEnv,
    USER: '홍길동',
    WINEPREFIX: prefix,
    WINEPATH: `Z:${dirname(node)}`,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  // Node fails on a Unix pipe as its stdout.
  const log = `${prefix}.log`;
  const output = openSync(log, 'a');
  const options = { env, stdio: ['ignore' as const, output, output] };
  try {
    execFileSync('wine', ['winecfg', '-v', 'win10'], options);
    const tests = spawn('wine', [node, ...args], options);
    // Without their server, Windows programs wait for ever.
    const serverGone = once(spawn('wineserver', ['--wait'], options), 'exit').then(() => []);
    const [status] = (await Promise.race([once(tests, 'exit'), serverGone])) as [number?];
    tests.kill('SIGKILL');
    return readFileSync(log, 'utf8').includes('wineserver crashed') ? undefined : (status ?? 1);
  } finally {
    spawnSync('wineserver', ['--kill'], { env });
    spawnSync('wineserver', ['--wait'], { env });
    process.stdout.write(readFileSync(log));
  }
}

/** A crash of Wine says nothing of the product, so the whole run starts again. Nothing else starts it again. */
export async function runUnderWine(run: TestRun): Promise<number> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const status = await tryUnderWine(run);
    if (status !== undefined) return status;
  }
  return 1;
}
