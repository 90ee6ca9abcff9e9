import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sandbox, writeFiles } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const docsync = {
  triggers: [
    { keywords: ['docsync', '문서 동기화'], command: '/team:DocSync', description: 'Syncs\nthe docs.' },
  ],
};

function reply(box, prompt, options?) {
  const { status, stdout, stderr } = box.hook(
    { hook_event_name: 'UserPromptSubmit', cwd: box.root, prompt },
    options,
  );
  assert.deepEqual([status, stderr], [0, '']);
  return stdout === '' ? undefined : JSON.parse(stdout);
}

test('plain text gets exactly the message, and no match gets nothing', () => {
  const box = sandbox();
  assert.equal(
    box.hook('autopilot으로 AIDLC를 돌려줘\n').stdout,
    '{"systemMessage":"Trigger match: /oma:autopilot"}\n',
  );
  for (const prompt of ['automobile', '', '{', 'null']) assert.equal(box.hook(prompt).stdout, '');
});

test('an event tells the user and the model, and marks the project’s text', () => {
  const { systemMessage, hookSpecificOutput } = reply(sandbox({ [TABLE]: docsync }), 'run docsync');
  assert.equal(systemMessage, 'Trigger match: /team:DocSync');
  assert.equal(hookSpecificOutput.hookEventName, 'UserPromptSubmit');
  assert.match(
    hookSpecificOutput.additionalContext,
    /\/team:DocSync\n.*project text.*\n> Syncs\n> the docs.*\n.*only a suggestion/,
  );
  assert.doesNotMatch(hookSpecificOutput.additionalContext, /confirm/);
});

test('the model is told of two other topics, and the user of the winner alone', () => {
  const triggers = ['api', 'auth', 'cache', 'queue'].map((word) => ({
    keywords: [word],
    command: `/${word}`,
    topic: true,
  }));
  const box = sandbox({ [TABLE]: { triggers }, '.omao/oma-triggers.json': { sensitiveCommands: '/cache' } });
  const { systemMessage, hookSpecificOutput } = reply(box, 'put the auth api behind a cache and a queue');
  assert.equal(systemMessage, 'Trigger match: /api');
  assert.deepEqual(hookSpecificOutput.additionalContext.match(/(?<=skill: )\S+|sensitive/g), [
    '/api',
    '/auth',
    '/cache',
    'sensitive',
  ]);
});

test('a prompt that holds the keyword of a skipped trigger says where the fault is', () => {
  for (const [entry, cause] of [
    [{ keywords: ['ship-it'], command: '/x', hints: ['prod'] }, /triggers\.json:8.*looks like a guard/],
    [{ Keywords: ['ship-it'], command: '/x' }, /triggers\.json:3.*no "keywords"/],
    [{ keywords: 'ship-it, launch', command: '/x' }, /triggers\.json:4.*must be a list/],
  ] as const) {
    const box = sandbox({ [TABLE]: JSON.stringify({ triggers: [entry, ...docsync.triggers] }, null, 2) });
    assert.match(reply(box, 'run ship-it').systemMessage, cause);
    assert.match(
      reply(box, 'run docsync, ship-it').systemMessage,
      /^Trigger match: .*\n.*skipped as invalid/,
    );
    assert.equal(reply(box, 'run docsync').systemMessage, 'Trigger match: /team:DocSync');
  }
});

test('a sensitive command takes no typo', () => {
  const config = { '.omao/oma-triggers.json': { sensitiveCommands: ['/team:*'] } };
  assert.ok(reply(sandbox({ [TABLE]: docsync }), 'run docsnyc'));
  assert.equal(reply(sandbox({ [TABLE]: docsync, ...config }), 'run docsnyc'), undefined);
});

test('a sensitive command asks for confirmation, as does any while the config is unreadable', () => {
  const contextIn = (files, prompt) => reply(sandbox(files), prompt).hookSpecificOutput.additionalContext;
  assert.match(contextIn({}, 'run eks-agentic on the cluster'), /confirm with the user/);
  for (const config of [{ sensitiveCommands: ['/team:*'] }, '{"sensitiveCommands": [']) {
    assert.match(
      contextIn({ [TABLE]: docsync, '.omao/oma-triggers.json': config }, 'docsync'),
      /confirm with the user/,
    );
  }
});

test('a table as people save it gives the clean result', () => {
  const clean = JSON.stringify(docsync, null, '\t');
  for (const text of [
    `\ufeff${clean}`,
    clean.replaceAll('\n', '\r\n'),
    clean.normalize('NFD'),
    `// ours\n${clean.replace(/\n}$/, ',}')}`,
  ]) {
    assert.equal(
      reply(sandbox({ [TABLE]: text }), '문서 동기화 해줘').systemMessage,
      'Trigger match: /team:DocSync',
    );
  }
});

for (const [name, content, cause] of [
  ['broken JSON', '{\n"triggers": [\n{"keywords" []}]}', /triggers\.json:3.*colon/],
  ['a misspelt list', { trigers: [] }, /triggers\.json:1.*"triggers" list/],
  ['UTF-16', Buffer.from('\ufeff{"triggers": []}', 'utf16le'), /not UTF-8/],
  ['over 8 MB', `{"triggers": []}${' '.repeat(2 ** 23)}`, /over 8 MB/],
  ['over 20,000 triggers', { triggers: Array(20_001).fill({}) }, /more than 20000/],
  ['deep nesting', `{"triggers": [], "x": ${'['.repeat(70)}${']'.repeat(70)}}`, /nested more than 64/],
]) {
  test(`${name}: the cause is shown, and no default fires`, () => {
    const { systemMessage, hookSpecificOutput } = reply(sandbox({ [TABLE]: content }), 'ops-mode');
    assert.match(systemMessage, cause);
    assert.equal(hookSpecificOutput, undefined);
  });
}

for (const [name, make, cause] of [
  ['a folder', (path) => mkdirSync(path), /not a file/],
  ['a pipe', (path, box) => box.run('mkfifo', [path]), /not a file/],
  ['a symlink loop', (path) => symlinkSync(path, path), /loop/],
  [
    'a link out of the project',
    (path, box) => symlinkSync(join(box.home, 'x.json'), path),
    /outside the project/,
  ],
]) {
  test(`${name} in place of the table is refused, by the hook and the CLI alike`, () => {
    const box = sandbox({ '.omao/notepad.md': '', '../home/x.json': docsync });
    make(join(box.root, TABLE), box);
    assert.match(reply(box, 'docsync').systemMessage, cause);
    assert.match(box.cli(['check']).stdout, cause);
  });
}

test('the table is found from a subfolder, but not beyond the git root', () => {
  const box = sandbox({ [TABLE]: docsync, 'src/a.ts': '', 'vendor/.git/HEAD': '' });
  const from = (folder) => reply(box, 'docsync', { env: { CLAUDE_PROJECT_DIR: join(box.root, folder) } });
  assert.equal(from('src').systemMessage, 'Trigger match: /team:DocSync');
  assert.equal(from('vendor'), undefined);
});

test(
  'another user’s table above the folder is not read',
  { skip: process.getuid?.() !== 0 && 'needs root' },
  () => {
    const box = sandbox({ '../.omao/triggers.json': docsync });
    assert.ok(reply(box, 'docsync'));
    box.run('chown', ['-R', '12345', join(box.folder, '.omao')]);
    assert.equal(reply(box, 'docsync'), undefined);
  },
);

test('the variable silences the hook, and the user config drops the defaults', () => {
  const box = sandbox();
  assert.equal(reply(box, 'ops-mode', { env: { OMA_DISABLE_TRIGGERS: '1' } }), undefined);
  writeFiles(box.config, { 'oma-triggers/config.json': { defaults: false } });
  assert.equal(reply(box, 'ops-mode'), undefined);
});

test('a prompt over the limit goes through, with a note', () => {
  assert.match(reply(sandbox(), `ops-mode ${'x'.repeat(2 ** 22)}`).systemMessage, /over 4 MB/);
});

test('the debug log explains without the prompt’s text, and is capped', () => {
  const box = sandbox();
  const log = join(box.config, 'logs/oma-triggers.log');
  reply(box, 'ops-mode');
  assert.ok(!existsSync(log));
  writeFiles(box.config, { 'logs/oma-triggers.log': 'x'.repeat(2 ** 20) });
  reply(box, 'my password is hunter2. start ops-mode', { env: { OMA_TRIGGER_DEBUG: '1' } });
  assert.equal(JSON.parse(readFileSync(log, 'utf8')).command, '/oma:agenticops');
  assert.doesNotMatch(readFileSync(log, 'utf8'), /hunter2/);
  assert.ok(statSync(log).size < 1000);
});

test('a trigger that has a guard twice is skipped, by the hook and by match alike', () => {
  for (const key of ['context_hints', 'context_required']) {
    const twice = `{"keywords": ["docsync"], "command": "/sync", "${key}": ["docs"],\n"${key}": []}`;
    const once = `{"keywords": ["lintfix"], "command": "/lint", "${key}": ["now"]}`;
    const box = sandbox({ [TABLE]: `{"triggers": [${once},\n${twice}]}` });
    assert.match(reply(box, 'run docsync').systemMessage, /triggers\.json:3.*is given twice/);
    assert.equal(reply(box, 'run lintfix now').systemMessage, 'Trigger match: /lint');
    assert.equal(JSON.parse(box.cli(['match', '--json', 'run docsync']).stdout).command, null);
  }
});
