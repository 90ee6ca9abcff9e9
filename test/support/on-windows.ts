/**
 * On Windows, a test is reported as skipped once it asks for what the system lacks: one of Unix's programs or
 * permissions, or under Wine, git or a symbolic link. So no test has to list its needs.
 */
import childProcess from 'node:child_process';
import fs from 'node:fs';
import nodeTest from 'node:test';

const UNIX_PROGRAMS = ['sh', '/bin/sh', 'bash', 'mkfifo', 'chown'];

let lacking;

function lacks(what) {
  lacking = what;
  throw new Error(`This system has no ${what}.`);
}

function wrap(module, name, wrapper) {
  const original = module[name];
  module[name] = Object.assign((...args) => wrapper(() => original(...args), ...args), original);
}

if (process.platform === 'win32' && process.env.NODE_TEST_CONTEXT) {
  wrap(fs, 'chmodSync', (chmod, _path, mode) => (mode & 0o400 ? chmod() : lacks('Unix permissions')));
  wrap(fs, 'symlinkSync', (link, _target, path) => {
    try {
      link();
      // Wine may report success and make nothing.
      fs.lstatSync(path);
    } catch {
      lacks('symbolic links');
    }
  });
  const hasGit = process.env.PATH.split(';').some((folder) => fs.existsSync(`${folder}/git.exe`));
  for (const name of ['spawnSync', 'execFileSync']) {
    wrap(childProcess, name, (spawn, program) =>
      UNIX_PROGRAMS.includes(program) || (program === 'git' && !hasGit) ? lacks(program) : spawn(),
    );
  }
  // With Hangul in a path, Node 22 crashes without a filter, and cannot replace a file.
  const { cpSync } = fs;
  fs.cpSync = (from, to, { filter = () => true, ...options } = {}) =>
    cpSync(from, to, {
      ...options,
      filter(source, target) {
        const isCopied = filter(source, target);
        if (isCopied && fs.statSync(target, { throwIfNoEntry: false })?.isFile()) fs.unlinkSync(target);
        return isCopied;
      },
    });

  const { test } = nodeTest;
  nodeTest.test = (...args) => {
    const body = args.pop();
    return test(...args, async (context) => {
      lacking = undefined;
      try {
        await body(context);
      } catch (error) {
        if (!hasGit && error.message?.includes('This needs git')) lacking = 'git';
        if (!lacking) throw error;
      }
      if (lacking) context.skip(`needs ${lacking}`);
    });
  };
}
