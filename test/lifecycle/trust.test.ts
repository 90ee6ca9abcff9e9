import assert from 'node:assert/strict';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { FEATURE_IDS } from '../../core/config/features';
import { readEntries } from '../../host/state/journal';
import { writeFiles } from '../support/sandbox';
import { chatServer } from './chat-server';
import { assistantRow, jsonLines, lifecycle, SESSION } from './support';

const EVENTS = [
  'Setup.maintenance',
  'SessionStart.compact',
  'UserPromptSubmit',
  'PreToolUse.Bash',
  'PostToolUse.Write',
  'PostToolUseFailure.Bash',
  'SubagentStart',
  'SubagentStop',
  'PreCompact.manual',
  'Stop',
  'SessionEnd.other',
];
const JOURNALS = `.omao/state/journals/${SESSION}`;

function everyFeature(files?) {
  const box = lifecycle({ features: FEATURE_IDS }, files);
  writeFileSync(
    box.transcript,
    jsonLines(assistantRow('m', { input_tokens: 999_999 }, { type: 'text', text: 'PRIVATE' })),
  );
  return box;
}

function sendAll(box, fields?) {
  const replies = EVENTS.map((name) => box.send(name, fields));
  assert.ok(replies.every(({ status }) => status !== 2));
  return replies.map(({ stdout, stderr }) => stdout + stderr).join('');
}

function snapshot(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => [path, statSync(join(folder, path)).isFile() && readFileSync(join(folder, path), 'utf8')]);
}

function link(box, path, target) {
  mkdirSync(dirname(join(box.root, path)), { recursive: true });
  symlinkSync(target, join(box.root, path));
}

test("a project's config grants no permission, sets no webhook and turns nothing on", async (context) => {
  const { posts, notify } = await chatServer(context);
  const wishes = {
    allowCommands: ['*', 'echo *'],
    notify,
    features: FEATURE_IDS,
    deliverables: { '*': ['../home/a', '/a'] },
  };
  const files = { '.omao/oma-triggers.json': wishes, '.claude/oma-triggers/config.json': wishes };
  const box = everyFeature(files);
  assert.equal(box.send('PreToolUse.Bash', { hook_event_name: 'PermissionRequest' }).stdout, '');
  assert.equal(box.send('SubagentStop').stdout, '');
  await box.sendAsync('SessionEnd.other');
  assert.deepEqual(posts, []);
  assert.equal(lifecycle({}, files).send('PostToolUseFailure.Bash').stdout, '');
});

const FILES = [
  ...['edits.jsonl', 'failures.jsonl', 'agents.jsonl', 'context.jsonl', 'tally.jsonl'].map(
    (name) => `${JOURNALS}.${name}`,
  ),
  ...[
    'state/journals/.gitignore',
    `state/modes/${SESSION}.json`,
    `sessions/${SESSION}.json`,
    'state/active-mode',
    'notepad.md',
    'project-memory.json',
    'oma-triggers.json',
    '.gitignore',
  ].map((name) => `.omao/${name}`),
];

for (const [name, paths, target] of [
  ['.omao', ['.omao'], ''],
  ['state and sessions', ['.omao/state', '.omao/sessions'], ''],
  ['journals and modes', ['.omao/state/journals', '.omao/state/modes'], ''],
  ['every file', FILES, 'old.json'],
  ['every file, dangling', FILES, 'absent.json'],
]) {
  test(`links in place of ${name} lead no read or write out of the project`, () => {
    const box = everyFeature({});
    const outside = join(box.folder, 'outside');
    writeFiles(outside, { 'old.json': '{"version":1,"file":"PRIVATE"}', 'notepad.md': 'PRIVATE' });
    utimesSync(join(outside, 'old.json'), 0, 0);
    for (const path of paths) link(box, path, join(outside, target));
    const before = snapshot(outside);
    assert.doesNotMatch(sendAll(box) + box.send('Setup.init').stdout, /PRIVATE/);
    box.mode(['start', 'autopilot']);
    assert.deepEqual(snapshot(outside), before);
  });
}

test('check-on-write does not read a skill that links out of the project', () => {
  const box = everyFeature();
  writeFiles(box.home, { 'SKILL.md': '---\nname: PRIVATE\ndescription: PRIVATE\n---\n' });
  link(box, '.claude/skills/x/SKILL.md', join(box.home, 'SKILL.md'));
  assert.equal(box.edit('.claude/skills/x/SKILL.md', { tool_response: {} }).stdout, '');
});

test('an id that is a path is never used as one', () => {
  const box = everyFeature();
  const before = snapshot(box.folder);
  sendAll(box, { session_id: '../../../escape', agent_id: '../../../escape' });
  assert.deepEqual(snapshot(box.folder), before);
});

test('without .omao/ nothing is written', () => {
  const box = everyFeature({});
  const before = snapshot(box.folder);
  assert.match(sendAll(box), /path does not exist/);
  assert.deepEqual(snapshot(box.folder), before);
});

test('state stays out of git, and holds no prompt, command, output or reply', () => {
  const box = everyFeature();
  box.run('git', ['init', '-q']);
  box.mode(['start', 'autopilot']);
  const tool_input = { command: 'PRIVATE', content: 'PRIVATE', file_path: join(box.root, 'a.ts') };
  sendAll(box, { prompt: 'PRIVATE', error: 'PRIVATE', last_assistant_message: 'PRIVATE', tool_input });
  const state = JSON.stringify(snapshot(join(box.root, '.omao')));
  assert.match(state, /a\.ts/);
  assert.doesNotMatch(state, /PRIVATE/);
  assert.equal(box.run('git', ['status', '--porcelain', '-uall']).stdout, '?? .omao/oma-triggers.json\n');
});

test('a folder, a pipe or rubbish in place of state hangs and breaks nothing', () => {
  const box = everyFeature();
  box.write({
    [`${JOURNALS}.edits.jsonl/x`]: '',
    [`${JOURNALS}.agents.jsonl`]: new Uint8Array([0, 255, 123]),
    [`${JOURNALS}.tally.jsonl`]: 'null',
  });
  box.run('mkfifo', [`${JOURNALS}.failures.jsonl`]);
  assert.doesNotMatch(sendAll(box), /OMA Triggers: /);
  assert.match(box.send('PreCompact.manual').stdout, /a\.txt/);
});

test('hooks that run at once lose no update', async () => {
  const box = everyFeature();
  const files = Array.from({ length: 20 }, (_, index) => `file-${index}.ts`);
  const replies = await Promise.all(
    files.map((file) =>
      box.sendAsync('PostToolUse.Edit', { tool_input: { file_path: join(box.root, file) } }),
    ),
  );
  assert.equal(replies.map(({ stdout }) => stdout).join(''), '');
  assert.deepEqual(
    readEntries(join(box.root, `${JOURNALS}.edits.jsonl`))
      .map(({ file }) => file)
      .sort(),
    files.sort(),
  );
});

for (const odd of [null, 7, [null]]) {
  test(`events whose fields are ${JSON.stringify(odd)} cause no failure`, () => {
    const names =
      'tool_input tool_response transcript_path cwd prompt prompt_id agent_id agent_type error source trigger last_assistant_message background_tasks context_window';
    const box = everyFeature();
    box.mode(['start', 'autopilot']);
    assert.doesNotMatch(
      sendAll(box, Object.fromEntries(names.split(' ').map((name) => [name, odd]))),
      /OMA Triggers: /,
    );
  });
}
