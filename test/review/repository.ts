import assert from 'node:assert/strict';
import { sandbox } from '../support/sandbox';

/** A sandbox whose project is a git repository, with these files as its first commit if there are any. */
export function repository(files?) {
  const box = sandbox();
  const git = (...args) => {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    const { status, stdout, stderr } = box.run('git', [...identity, ...args]);
    assert.equal(status, 0, stderr);
    return stdout.trim();
  };
  const commit = (more = {}) => {
    box.write(more);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet', '--initial-branch', 'main');
  if (files) commit(files);
  return { ...box, git, commit };
}
