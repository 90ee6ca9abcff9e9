import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { repository } from '../review/repository';
import { writeFiles } from '../support/sandbox';

const table = (keyword, command) => ({ triggers: [{ keywords: [keyword], command }] });

function withWorktree(place, project = '.') {
  const box = repository({ [`${project}/.omao/triggers.json`]: table('docsync', '/first') });
  box.git('worktree', 'add', '--quiet', place);
  const [first, second] = [join(box.root, project), join(box.root, place, project)];
  writeFiles(second, { '.omao/triggers.json': table('docsync', '/second'), 'src/a.ts': '' });
  writeFiles(box.config, {
    'oma-triggers/config.json': { features: ['triggers', 'guards', 'persistent-mode'] },
  });
  const send = (cwd, event) =>
    box.hook({ session_id: 'a', cwd, ...event }, { env: { CLAUDE_PROJECT_DIR: first } }).stdout;
  return { ...box, first, second, send };
}

for (const [place, project] of [['.claude/worktrees/x'], ['../x'], ['../x', 'apps/web']]) {
  test(`in the worktree ${place} the hook uses the table of ${project ?? 'the root'} there`, () => {
    const { first, second, send } = withWorktree(place, project);
    assert.match(send(first, { prompt: 'docsync' }), /match: \/first/);
    assert.match(send(join(second, 'src'), { prompt: 'docsync' }), /match: \/second/);
  });
}

test('personal triggers, guards and the mode go along', () => {
  const { write, cli, second, send } = withWorktree('../x');
  write({
    '.omao/triggers.local.json': table('mine', '/mine'),
    '.omao/oma-triggers.json': { confirmBefore: ['rm'] },
  });
  writeFiles(second, { '.omao/oma-triggers.json': {} });
  cli(['mode', 'start', 'migrate', '--session', 'a']);
  assert.match(send(second, { prompt: 'mine' }), /match: \/mine/);
  const call = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'rm x' } };
  assert.match(send(second, call), /"ask"/);
  assert.match(send(second, { hook_event_name: 'Stop' }), /migrate/);
});

test('another repository that the agent steps into is not followed', () => {
  const { git, root, send } = withWorktree('../x');
  git('init', '--quiet', 'vendor');
  writeFiles(join(root, 'vendor'), { '.omao/triggers.json': table('docsync', '/vendor') });
  assert.match(send(join(root, 'vendor'), { prompt: 'docsync' }), /match: \/first/);
});
