import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { asText } from './project';

export const REPOSITORY = resolve(__dirname, '../..');
export const CLI = join(REPOSITORY, 'dist/cli.js');
const { OMA_TEST_COMPILED: compiled } = process.env;
/** Node's arguments that start this build's CLI sooner. An edited copy of it must go without. */
export const QUICKLY = compiled ? ['--require', resolve(compiled, 'load-cached.cjs')] : [];
export const HOOK = join(REPOSITORY, 'dist/hook.js');
/** What starts the build of the hook that is under test: see scripts/test.ts. */
export const [HOOK_PROGRAM, ...HOOK_ARGS] = JSON.parse(process.env.OMA_TEST_HOOK ?? 'null') ?? [
  process.execPath,
  HOOK,
];

/** Files from public repositories, which are not part of this one. Pass `needsRealFiles` as a test's options. */
export const REAL = resolve(REPOSITORY, '../shared/real');
export const needsRealFiles = { skip: !existsSync(REAL) && '../shared/real is absent' };

export const needsRegistry = {
  skip: !process.env.OMA_TEST_INSTALL && 'installs from npm: set OMA_TEST_INSTALL=1',
};
/** What npm needs, in a temporary home, to reach the developer's registry and cache. */
export const npmSettings = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^npm_config_(registry|cache|userconfig)$/i.test(name)),
);

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content instanceof Uint8Array ? content : asText(content));
  }
}

// Also for a test that is run directly, and not through scripts/test.ts.
process.env.CLAUDE_CONFIG_DIR = join(tmpdir(), `oma-no-config-${process.pid}`);

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A project folder and a home of its own, with ways to run the built programs there. */
export function sandbox(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oma-')));
  folders.push(folder);
  const [root, home] = [join(folder, 'project'), join(folder, 'home')];
  const config = join(home, '.claude');
  mkdirSync(root);
  mkdirSync(home);
  writeFiles(root, files);
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, CLAUDE_CONFIG_DIR: config };

  const run = (program, args, options = {}) =>
    spawnSync(program, args, {
      cwd: root,
      encoding: 'utf8',
      timeout: 60_000,
      maxBuffer: 2 ** 28,
      ...options,
      env: { ...env, ...options.env },
    });

  return {
    folder,
    root,
    home,
    config,
    env,
    run,
    write: (more) => writeFiles(root, more),
    read: (path) => readFileSync(resolve(root, path), 'utf8'),
    cli: (args, options?) => run(process.execPath, [...QUICKLY, CLI, ...args], options),
    /** Sends an event, or plain text. */
    hook: (event, options?) =>
      run(HOOK_PROGRAM, HOOK_ARGS, {
        input: typeof event === 'string' ? event : JSON.stringify(event),
        ...options,
      }),
  };
}
