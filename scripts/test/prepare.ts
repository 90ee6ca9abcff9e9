import { buildSync } from 'esbuild';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import Module from 'node:module';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { include as SOURCE_FOLDERS } from '../../tsconfig.json';

export function filesBelow(folders: readonly string[], ending: string): string[] {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith(ending))
      .map((path) => join(folder, path)),
  );
}

function compileInto(folder: string): void {
  const { outputFiles } = buildSync({
    entryPoints: filesBelow([...SOURCE_FOLDERS, 'test'], '.ts'),
    // Each is loaded as if it lay beside its source, which is where its source map has to start from.
    outdir: '.',
    write: false,
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'error',
  });
  for (const { path, contents } of outputFiles) {
    const copy = join(folder, relative('.', path));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, contents);
  }
}

/** For test/support/load-cached.cjs. */
function keepCodeOf(program: string, folder: string): void {
  const source = Module.wrap(readFileSync(join('dist', program), 'utf8').replace(/^#!/, '//'));
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // V8 refuses code that was kept under other flags than the reader's.
  setFlagsFromString('--lazy');
  writeFileSync(join(folder, `${program}.v8`), script.createCachedData());
  copyFileSync('test/support/load-cached.cjs', join(folder, 'load-cached.cjs'));
}

export interface TestRun {
  /** For Node. */
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** A folder that goes when the run ends. */
  readonly scratch: string;
}

/** Compiles the sources once for all test files, and makes a home: no test may see the developer's own settings. */
export function prepareTestRun(files: readonly string[], env: NodeJS.ProcessEnv): TestRun {
  const scratch = mkdtempSync(join(tmpdir(), 'oma-tests-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const [home, compiled] = [join(scratch, 'home'), join(scratch, 'compiled')];
  mkdirSync(home);
  compileInto(compiled);
  keepCodeOf('cli.js', compiled);
  return {
    scratch,
    args: [
      '--enable-source-maps',
      '--require=./test/support/load-compiled.cjs',
      '--require=./test/support/on-windows.ts',
      '--test',
      '--test-reporter=spec',
      // Many tests wait for a program that they started.
      `--test-concurrency=${availableParallelism() + 1}`,
      ...files,
    ],
    env: {
      ...process.env,
      ...env,
      HOME: home,
      USERPROFILE: home,
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      CLAUDE_PROJECT_DIR: undefined,
      OMA_DISABLE_TRIGGERS: undefined,
      OMA_TEST_COMPILED: compiled,
      NODE_EXTRA_CA_CERTS: undefined,
      LC_ALL: 'C.UTF-8',
    },
  };
}
