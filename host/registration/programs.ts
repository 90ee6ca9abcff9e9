import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { messageOf } from '../../core/errors';
import { configFolder, homeFolder, statOf } from '../locations';

export const VERSION = /(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}/;

export interface Outcome {
  readonly stdout: string;
  readonly stderr: string;
  /** Why the program failed. Absent if it exited with 0. */
  readonly failure?: string;
}

/** A relative folder on PATH could be a cloned project's, and so could the `node_modules/.bin` that npx adds. */
export function findProgram(name: string, afterPath: readonly string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter), ...afterPath]
    .filter((folder) => isAbsolute(folder) && basename(dirname(folder)) !== 'node_modules')
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find((path) => statOf(path)?.isFile());
}

/** An editor's PATH often lacks the folders that Claude Code installs itself into. */
export function findClaude(): string | undefined {
  return findProgram('claude', [join(homeFolder(), '.local/bin'), join(configFolder(), 'local')]);
}

/** The shell that Claude Code runs hooks in. Without Git Bash, Windows has none that reads our launcher. */
export function posixShell(): string | undefined {
  if (process.platform !== 'win32') return '/bin/sh';
  const git = findProgram('git');
  const installs = [process.env.ProgramFiles, process.env['ProgramFiles(x86)']].flatMap((folder) =>
    folder ? join(folder, 'Git/bin/bash.exe') : [],
  );
  return [process.env.CLAUDE_CODE_GIT_BASH_PATH, ...installs, git && join(git, '../../bin/bash.exe')].find(
    (path) => path && statOf(path),
  );
}

/** Never throws. `env` is added to ours. */
export function runProgram(
  program: string,
  args: readonly string[],
  { input = '', cwd, env }: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Outcome> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 10_000, windowsHide: true };
  return new Promise<Outcome>((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ stdout, stderr, failure: error?.message }),
    );
    child.stdin?.on('error', () => undefined).end(input);
  }).catch((error: unknown) => ({ stdout: '', stderr: '', failure: messageOf(error) }));
}

/** Empty if the program fails. */
export async function outputOf(program: string, args: readonly string[]): Promise<string> {
  const env = { NODE_OPTIONS: undefined, ELECTRON_RUN_AS_NODE: '1' };
  const { stdout, failure } = await runProgram(program, args, { env });
  return failure ? '' : stdout;
}

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oma-doctor-')));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
