import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { GetTable, TestPrompt } from '../../server/protocol';
import { startEditor, until } from '../server/editor';
import { sandbox, writeFiles } from '../support/sandbox';

const [TABLE, PERSONAL, USER] = [
  '.omao/triggers.json',
  '.omao/triggers.local.json',
  'oma-triggers/triggers.json',
];
const table = (...pairs) => ({
  triggers: pairs.map(([keyword, command]) => ({ keywords: [keyword], command })),
});
const userTable = (box) => join(box.env.CLAUDE_CONFIG_DIR, USER);

function withUserTable(content, files = {}) {
  const box = sandbox(files);
  writeFiles(box.env.CLAUDE_CONFIG_DIR, { [USER]: content });
  return box;
}

/** What the hook says, once `match` is seen to agree. */
function suggestion(box, prompt, folder = box.root) {
  const event = { hook_event_name: 'UserPromptSubmit', cwd: folder, prompt };
  const { systemMessage } = JSON.parse(
    box.hook(event, { env: { CLAUDE_PROJECT_DIR: folder } }).stdout || '{}',
  );
  const command = /^Trigger match: (.*)/.exec(systemMessage)?.[1] ?? null;
  assert.equal(JSON.parse(box.cli(['match', '--json', '--project', folder, prompt]).stdout).command, command);
  return command;
}

const git = (box, ...args) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
    cwd: box.root,
    env: box.env,
    stdio: 'pipe',
  });

test("the user's table lies below the project's and above the built-in one", () => {
  const mine = table(['docsync', '/mine'], ['ops-mode', '/my-ops'], ['standup', '/standup']);
  const box = withUserTable(mine, { [TABLE]: table(['docsync', '/team']) });
  assert.deepEqual(
    ['docsync', 'ops-mode', 'agenticops'].map((prompt) => suggestion(box, prompt)),
    ['/team', '/my-ops', '/oma:agenticops'],
  );
  assert.ok(box.cli(['match', 'standup']).stdout.includes(`${userTable(box)}:`));
  assert.equal(suggestion(withUserTable({ ...mine, defaults: false }), 'agenticops'), null);
});

test('it stays out of test, diff and check, even when it is broken', () => {
  const cases = 'cases:\n  - prompt: standup\n    expect: null\n';
  for (const content of [table(['standup', '/standup']), '{']) {
    const box = withUserTable(content, {
      [TABLE]: table(['docsync', '/team']),
      '.omao/triggers.test.yaml': cases,
    });
    git(box, 'init');
    git(box, 'add', '.');
    git(box, 'commit', '-m', 'First');
    for (const args of [['test'], ['diff', 'HEAD'], ['check']]) {
      const { status, stdout } = box.cli(args);
      assert.equal(status, 0);
      assert.ok(!stdout.includes('/standup') && !stdout.includes(userTable(box)), stdout);
    }
  }
});

test('the hook and doctor name a fault in it', () => {
  for (const content of ['{\n"triggers": [}', '{"triggers":\n[{"keywords": ["standup"]}]}']) {
    const box = withUserTable(content);
    assert.ok(JSON.parse(box.hook('standup').stdout).systemMessage.includes(`${userTable(box)}:2`));
    assert.ok(box.cli(['doctor']).stdout.includes(`${userTable(box)}:2`));
  }
});

test("a worktree uses the main checkout's personal table, until it has its own", () => {
  const box = sandbox({ 'app/.omao/triggers.json': table(['docsync', '/team']) });
  git(box, 'init');
  git(box, 'add', '.');
  git(box, 'commit', '-m', 'First');
  const worktree = join(box.root, '..', 'other');
  git(box, 'worktree', 'add', worktree);
  const app = join(worktree, 'app');
  writeFiles(join(box.root, 'app'), { [PERSONAL]: table(['docsync', '/mine']) });
  assert.equal(suggestion(box, 'docsync', app), '/mine');

  const stranger = join(box.root, '..', 'stranger');
  writeFiles(stranger, {
    '.git': `gitdir: ${box.root}/.git/worktrees/other\n`,
    'app/.omao/triggers.json': table(),
  });
  assert.equal(suggestion(box, 'docsync', join(stranger, 'app')), null);

  writeFiles(app, { [PERSONAL]: table(['docsync', '/here']) });
  assert.equal(suggestion(box, 'docsync', app), '/here');
});

test('the editor shows it, follows its changes, and helps with it as with any table', async (t) => {
  const box = withUserTable(table(['standup', '/standup']), { [TABLE]: table(['docsync', '/team']) });
  const editor = await startEditor(t, {}, { box });
  const { triggers } = await editor.request(TestPrompt, { prompt: 'standup' });
  assert.deepEqual([triggers[0].layer, editor.textAt(triggers[0].location)], ['user', '"standup"']);
  const { layers } = await editor.request(GetTable, {});
  assert.deepEqual(
    layers.map(({ id }) => id),
    ['project', 'user', 'default'],
  );

  writeFiles(box.env.CLAUDE_CONFIG_DIR, { [USER]: table(['standup', '/daily-notes']) });
  await until(
    () => editor.request(TestPrompt, { prompt: 'standup' }),
    ({ command }) => command === '/daily-notes',
  );

  const cursor = editor.type(userTable(box), '{"triggers": [{‸}]}');
  const offered = await editor.request('textDocument/completion', cursor);
  assert.ok((offered.items ?? offered).some(({ label }) => label.includes('context_hints')));
  editor.type(userTable(box), { triggers: [{ keywords: ['standup'] }] });
  await until(
    () => editor.published.at(-1),
    (last) => last?.diagnostics.some(({ code }) => code === 'schema'),
  );
});
