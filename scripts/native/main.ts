/** Builds the native hook for the given targets, or for all. `here` is this machine. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../../core/errors';
import { NATIVE_TARGETS, nativeHookPath, THIS_MACHINE } from '../../host/native-hook';
import { BINARIES, binariesOf, embeddedFiles, type Files } from './bundle';
import { bytecodeCompiler, compileC, engineObjects, type Target } from './engine';
import { engineSource, filledOnce, run, zig } from './tools';

function targetNamed(name: string): Target {
  const target = NATIVE_TARGETS.find((each) => each === (name === 'here' ? THIS_MACHINE : name));
  if (!target) throw new Error(`${name} is not a target. Choose from ${NATIVE_TARGETS.join(', ')}.`);
  return target;
}

/** Writes the list that native/glue.h declares, and returns the path of its C file. */
function writeFileList(files: Files, folder: string): string {
  for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
  const names = [...files.keys()];
  const lazy = names.filter((name) => name.endsWith('.js') && !/^(main|chunk-.*)\.js$/.test(name));
  const options = [
    '-c',
    '-s',
    '-m',
    '-M',
    'qjs:std',
    '-M',
    'qjs:os',
    '-o',
    'bytecode.h',
    ...lazy.flatMap((name) => ['-D', name]),
  ];
  run(bytecodeCompiler(), [...options, 'main.js'], folder);

  const symbolOf = (name: string): string => `qjsc_${name.replace(/\.js$/, '').replace(/\W/g, '_')}`;
  const lines = [
    '#include "glue.h"',
    '#include "bytecode.h"',
    ...names
      .filter((name) => !name.endsWith('.js'))
      .map((name) => `static const uint8_t ${symbolOf(name)}[] = {\n#embed "${name}"\n};`),
    'const struct file files[] = {',
    ...names.map((name) => `{"${name}", ${symbolOf(name)}, sizeof ${symbolOf(name)}},`),
    '{NULL}};',
  ];
  writeFileSync(join(folder, 'files.c'), lines.join('\n'));
  return join(folder, 'files.c');
}

function link(target: Target, fileList: string, output: string): void {
  const system = target === 'win32-x64' ? ['native/windows.c', 'native/windows.rc'] : ['native/posix.c'];
  compileC(target, [
    '-std=gnu23',
    '-Wl,--gc-sections',
    '-Inative',
    'native/main.c',
    'native/memory.c',
    ...system,
    fileList,
    ...engineObjects(target),
    '-o',
    output,
  ]);
}

/** The licences of what is linked in. */
function writeNotices(folder: string): void {
  const libc = join(dirname(zig()), '../lib/zig/libc');
  const paths = [join(engineSource(), 'LICENSE'), join(libc, 'musl/COPYRIGHT'), join(libc, 'mingw/COPYING')];
  writeFileSync(
    join(folder, 'native/NOTICES.txt'),
    paths.map((path) => readFileSync(path, 'utf8')).join('\n\n'),
  );
}

async function main(names: readonly string[]): Promise<void> {
  const targets = names.length > 0 ? names.map(targetNamed) : NATIVE_TARGETS;
  const files = await embeddedFiles();
  const folder = binariesOf(files);
  for (const name of existsSync(BINARIES) ? readdirSync(BINARIES) : [])
    if (name !== basename(folder)) rmSync(join(BINARIES, name), { recursive: true });

  const scratch = mkdtempSync(join(tmpdir(), 'oma-native-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  mkdirSync(folder, { recursive: true });
  const fileList = writeFileList(files, scratch);
  for (const target of targets) {
    const path = join(folder, nativeHookPath(target));
    filledOnce(dirname(path), (draft) => link(target, fileList, join(draft, basename(path))));
    console.log(`dist/${nativeHookPath(target)}`);
  }
  writeNotices(folder);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
