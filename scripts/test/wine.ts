/** Runs Node's Windows build under Wine, in a new prefix whose user has a Hangul name. */
import { execFileSync, spawnSync } from 'node:child_process';
import { openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaPackage } from '../cache-folder';
import type { TestRun } from './prepare';

export function runUnderWine({ args, env: testEnv, scratch }: TestRun): number | null {
  const node = condaPackage('nodejs=22', 'node.exe', 'win-64');
  const env = {
    ...testEnv,
    USER: '홍길동',
    WINEPREFIX: join(scratch, 'wine'),
    WINEPATH: `Z:${dirname(node)}`,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  // Node fails on a Unix pipe as its stdout.
  const log = join(scratch, 'wine.log');
  const output = openSync(log, 'a');
  try {
    execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: ['ignore', output, output] });
    return spawnSync('wine', [node, ...args], { env, stdio: ['ignore', output, output] }).status;
  } finally {
    spawnSync('wineserver', ['--kill'], { env });
    spawnSync('wineserver', ['--wait'], { env });
    process.stdout.write(readFileSync(log));
  }
}
