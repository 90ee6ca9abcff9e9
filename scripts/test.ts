/**
 * Runs the given test files, or all but the suites that need a real editor, Claude Code or the native hook.
 * `--native` runs the hook's tests on the binary of this machine, or of `--target` under qemu.
 * `--windows` runs the tests of the programs, or with `--native` those of the binary, on Windows or under Wine.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { nativeHookPath, THIS_MACHINE } from '../host/native-hook';
import { filesBelow, prepareTestRun } from './test/prepare';
import { runUnderWine } from './test/wine';

const EMULATORS: Partial<Record<string, string>> = {
  'linux-arm64': 'qemu-aarch64-static',
  'linux-x64': 'qemu-x86_64-static',
};
const STARTS_HOOK = /\.hook\(|\blifecycle\(/;

const { values: options, positionals: chosen } = parseArgs({
  options: { native: { type: 'boolean' }, windows: { type: 'boolean' }, target: { type: 'string' } },
  allowPositionals: true,
});
const needsWine = options.windows && process.platform !== 'win32';

function isWanted(path: string): boolean {
  const suite = path.split(/[\\/]/)[1]!;
  if (suite === 'editor' || suite === 'claude') return false;
  if (options.native) return suite === 'native' || STARTS_HOOK.test(readFileSync(path, 'utf8'));
  if (options.windows) return ['cli', 'hook', 'lifecycle', 'registration', 'server'].includes(suite);
  return suite !== 'native';
}

function nativeCommand(): string[] {
  const target = options.target ?? (options.windows ? 'win32-x64' : THIS_MACHINE);
  const binary = resolve('dist', nativeHookPath(target));
  if (!existsSync(binary)) throw new Error(`${binary} is missing. Build it: npm run native -- ${target}`);
  if (needsWine) return [`Z:${binary}`];
  const emulator = target === THIS_MACHINE ? undefined : EMULATORS[target];
  return emulator ? [`/usr/bin/${emulator}`, binary] : [binary];
}

const files = chosen.length > 0 ? chosen : filesBelow(['test'], '.test.ts').filter(isWanted);
const run = prepareTestRun(files, {
  OMA_TEST_HOOK: options.native ? JSON.stringify(nativeCommand()) : undefined,
});
if (needsWine) void runUnderWine(run).then((status) => (process.exitCode = status));
else process.exitCode = spawnSync(process.execPath, run.args, { env: run.env, stdio: 'inherit' }).status ?? 1;
