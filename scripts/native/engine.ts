/** QuickJS, compiled once for each target and kept in the cache folder. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { THIS_MACHINE, type NATIVE_TARGETS } from '../../host/native-hook';
import { cacheFolder } from '../cache-folder';
import { engineSource, filledOnce, QUICKJS_VERSION, run, zig, ZIG_VERSION } from './tools';

export type Target = (typeof NATIVE_TARGETS)[number];

/** musl is linked in, so one Linux binary runs on every distribution. */
const TRIPLES: Record<Target, string> = {
  'linux-x64': 'x86_64-linux-musl',
  'linux-arm64': 'aarch64-linux-musl',
  'darwin-x64': 'x86_64-macos.11.0',
  'darwin-arm64': 'aarch64-macos.11.0',
  'win32-x64': 'x86_64-windows-gnu',
};
const UNITS = ['quickjs', 'quickjs-libc', 'libregexp', 'libunicode', 'cutils', 'dtoa'];
const FLAGS = [
  '-O2',
  '-s',
  '-ffunction-sections',
  '-fdata-sections',
  // These keep the VSIX, which holds five binaries, small. -Os would make the engine half as slow again.
  '-fno-asynchronous-unwind-tables',
  '-fno-unwind-tables',
  '-fno-unroll-loops',
  '-fno-vectorize',
  '-fno-slp-vectorize',
  '-fwrapv',
  '-D_GNU_SOURCE',
  `-DCONFIG_VERSION="${QUICKJS_VERSION}"`,
];
const BUILD = createHash('sha256')
  .update([ZIG_VERSION, ...FLAGS].join())
  .digest('hex')
  .slice(0, 12);

export function compileC(target: Target, args: readonly string[]): void {
  const niceness = target === THIS_MACHINE ? '0' : '10';
  run('nice', [
    '-n',
    niceness,
    zig(),
    'cc',
    '-target',
    TRIPLES[target],
    ...FLAGS,
    '-I',
    engineSource(),
    ...args,
  ]);
}

export function engineObjects(target: Target): string[] {
  const folder = filledOnce(cacheFolder('engine', BUILD, TRIPLES[target]), (draft) => {
    console.log(`Compiling QuickJS for ${target}. This is done once.`);
    for (const unit of UNITS)
      compileC(target, ['-c', join(engineSource(), `${unit}.c`), '-o', join(draft, `${unit}.o`)]);
  });
  return UNITS.map((unit) => join(folder, `${unit}.o`));
}

/** Bytecode must come from the version that runs it. It is the same for every target. */
export function bytecodeCompiler(): string {
  const here = THIS_MACHINE as Target;
  const folder = filledOnce(cacheFolder('engine', BUILD, 'qjsc'), (draft) =>
    compileC(here, [join(engineSource(), 'qjsc.c'), ...engineObjects(here), '-o', join(draft, 'qjsc')]),
  );
  return join(folder, 'qjsc');
}
