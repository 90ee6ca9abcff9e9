import { t } from '@vscode/l10n';
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { messageOf, UserError } from '../../core/errors';
import { errorCode } from '../read-text';
import { findProgram } from '../registration/programs';

const MOST_OUTPUT = 256 * 2 ** 20;

/** Git ran and said no. */
class GitRefusal extends UserError {}

/**
 * Git gives its hooks a `GIT_DIR` alone, which would make whatever folder we run in the top of the work tree.
 * With `GIT_WORK_TREE` beside it, the user means both.
 */
function gitEnvironment(): NodeJS.ProcessEnv {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const chosen = GIT_DIR && GIT_WORK_TREE;
  return {
    ...process.env,
    GIT_DIR: chosen ? resolve(GIT_DIR) : undefined,
    GIT_WORK_TREE: chosen ? resolve(GIT_WORK_TREE) : undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OPTIONAL_LOCKS: '0',
    LANGUAGE: 'en',
  };
}

/** A repository's config can name programs to start, and a clone can bring one along as a bare repository in a folder. */
const NO_PROGRAMS = ['-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'];

/** Runs a git command that only reads. */
export function git(folder: string, args: readonly string[], input?: string): Buffer {
  // Given only a name, Windows would look in the project first.
  const program = findProgram('git');
  if (!program) throw new GitRefusal(t('This needs git, which is not on PATH.'));
  const { error, status, stdout, stderr } = spawnSync(program, [...NO_PROGRAMS, ...args], {
    cwd: folder,
    input,
    maxBuffer: MOST_OUTPUT,
    env: gitEnvironment(),
    windowsHide: true,
  });
  if (errorCode(error) === 'ENOBUFS')
    throw new UserError(
      t('The files in git are over {0} MB together, which is the limit.', MOST_OUTPUT / 2 ** 20),
    );
  if (error) throw new UserError(messageOf(error));
  if (status === 0) return stdout;
  const reason = stderr.toString().trim();
  throw new GitRefusal(
    reason.startsWith('fatal: not a git repository (or any')
      ? t('{0} is not a git repository, so there is no earlier version to compare with.', basename(folder))
      : t('Git cannot read {0}: {1}', folder, reason),
  );
}

/** The answer to a question for which git's refusal just means no. */
export function askGit(folder: string, ...args: string[]): string | undefined {
  try {
    return git(folder, args).toString().trim();
  } catch (error) {
    if (error instanceof GitRefusal) return undefined;
    throw error;
  }
}

/** The records of a command that was given `-z`. */
export function gitRecords(folder: string, ...args: string[]): string[] {
  return git(folder, args).toString().split('\0').slice(0, -1);
}

/** The contents of blobs by their ids, from one process. */
export function readBlobs(folder: string, ids: readonly string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  const wanted = [...new Set(ids)];
  if (wanted.length === 0) return blobs;
  const output = git(folder, ['cat-file', '--batch'], `${wanted.join('\n')}\n`);
  let offset = 0;
  for (const id of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    const size = /^\S+ blob (\d+)\n$/.exec(output.toString('latin1', offset, start))?.[1];
    if (size === undefined) throw new UserError(t('This clone lacks the object {0}. Run "git fetch".', id));
    blobs.set(id, output.subarray(start, start + Number(size)));
    offset = start + Number(size) + 1;
  }
  return blobs;
}
