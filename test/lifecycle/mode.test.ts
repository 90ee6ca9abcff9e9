import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { asksUser } from '../../core/session/turn-end';
import { writeFiles } from '../support/sandbox';
import { lifecycle, SESSION } from './support';

const FEATURES = { features: ['session-context', 'persistent-mode'] };
const MODE_FILE = `.omao/state/modes/${SESSION}.json`;

function started() {
  const box = lifecycle(FEATURES);
  assert.equal(box.mode(['start', 'autopilot']).status, 0);
  return box;
}

const owners = (box) =>
  JSON.parse(box.cli(['mode', 'status', '--json']).stdout).modes.map(({ session }) => session);
const change = (box, file, fields) => box.write({ [file]: { ...JSON.parse(box.read(file)), ...fields } });

test('an agent that never finishes is sent back ten times a prompt, whatever Claude Code counts', () => {
  const box = started();
  const replies = Array.from({ length: 12 }, (_, index) =>
    box.send('Stop', { stop_hook_active: index % 3 > 0 }),
  );
  assert.equal(
    replies.findLastIndex(({ keepGoing }) => keepGoing),
    9,
  );
  assert.match(replies[10].message, /paused after 10/);
  assert.match(box.send('Stop', { prompt_id: 'next' }).keepGoing, /"autopilot".*continuation 1 of 10/);
});

test('without prompt ids, the count starts again with each turn', () => {
  const box = started();
  const count = (stop_hook_active) =>
    /continuation (\d+)/.exec(box.send('Stop', { prompt_id: undefined, stop_hook_active }).stdout)[1];
  assert.deepEqual([false, true, true, false].map(count), ['1', '2', '3', '1']);
});

test('two sessions keep their own modes', () => {
  const box = started();
  assert.equal(box.send('Stop', { session_id: 'other' }).stdout, '');
  assert.equal(box.send('SessionStart.startup', { session_id: 'other' }).stdout, '');
  box.mode(['start', 'ops'], 'other');
  box.mode(['stop']);
  assert.equal(box.send('Stop').stdout, '');
  assert.match(box.send('Stop', { session_id: 'other' }).keepGoing, /"ops"/);
  box.cli(['mode', 'stop']);
  assert.deepEqual(owners(box), []);
});

test('a session that is resumed after a crash carries on, until the mode expires', () => {
  const box = started();
  box.send('Stop');
  box.write({
    [`.omao/state/journals/${SESSION}.stops.jsonl`]: `${box.read(`.omao/state/journals/${SESSION}.stops.jsonl`)}\n{"vers`,
  });
  assert.match(box.send('SessionStart.resume').context, /"autopilot" is active/);
  assert.match(box.send('Stop').keepGoing, /continuation 2/);
  change(box, MODE_FILE, { expiresAt: new Date(Date.now() - 1000).toISOString() });
  assert.deepEqual(
    [box.send('Stop').stdout, box.send('SessionStart.resume').stdout, owners(box)],
    ['', '', []],
  );
});

test('the model ends the mode with its last line, and not by mentioning it', () => {
  const box = started();
  assert.ok(
    box.send('Stop', { last_assistant_message: 'When all is done I will write [mode done].' }).keepGoing,
  );
  assert.match(
    box.send('Stop', { last_assistant_message: 'All green.\n\n**[mode done]**\n' }).message,
    /has ended/,
  );
  assert.equal(box.send('Stop').stdout, '');
});

test('a question or a running subagent lets the session stop', () => {
  const box = started();
  assert.equal(box.send('Stop', { last_assistant_message: '배포할까요?' }).stdout, '');
  assert.equal(box.send('Stop', { background_tasks: [{ type: 'subagent', status: 'running' }] }).stdout, '');
  assert.ok(box.send('Stop', { background_tasks: [{ type: 'shell', status: 'running' }] }).keepGoing);
});

test('questions are told from reports', () => {
  const questions = [
    'Shall I deploy?',
    '**Which one?**\n\n1. Postgres\n2. SQLite',
    'Really??',
    '続けますか？',
    'Please confirm the plan.',
    '진행할까요',
    '승인 부탁드립니다.',
    '검토를 부탁드립니다.',
    'A와 B 중 선택 바랍니다.',
    '승인이 필요합니다.',
    '어느 쪽이 좋을지 알려줘.',
    '방식을 선택해 주세요.'.normalize('NFD'),
    'Checkpoint 1: proceed / revise',
  ];
  assert.deepEqual(questions.filter(asksUser), questions);
  const reports = [
    'Step 2 is done.',
    'Now `a ? b : c`.',
    '```\nwhy?\n```\nFixed.',
    'See https://example.com/?q=1',
    '테스트를 고쳤습니다.',
  ];
  assert.deepEqual(reports.filter(asksUser), []);
});

test('a mode that came with a copy of the project, or that OMA recorded, keeps nothing going', () => {
  const [origin, copy] = [started(), lifecycle(FEATURES)];
  origin.cli(['mode', 'start', 'waiting']);
  cpSync(join(origin.root, '.omao'), join(copy.root, '.omao'), { recursive: true, preserveTimestamps: true });
  copy.write({ '.omao/state/active-mode.json': { mode: 'autopilot', active: true, session_id: SESSION } });
  assert.equal(copy.send('Stop').stdout, '');
  assert.deepEqual(owners(copy), []);
});

test('a damaged mode file is set aside', () => {
  const box = started();
  box.write({ [MODE_FILE]: '{"name": "autop' });
  assert.equal(box.send('Stop').stdout, '');
  assert.match(readdirSync(join(box.root, '.omao/state/modes')).join(), /\.damaged$/);
  box.mode(['start', 'again']);
  assert.ok(box.send('Stop').keepGoing);
});

test('from a terminal, the mode goes to the one open session', () => {
  const box = lifecycle(FEATURES);
  const open = (pid, sessionId, cwd = box.root) =>
    writeFiles(box.config, { [`sessions/${pid}.json`]: { sessionId, cwd } });
  open(box.cli(['--version']).pid, 'crashed');
  open(process.pid, 'here');
  open(process.ppid, 'elsewhere', box.home);
  box.cli(['mode', 'start', 'autopilot']);
  assert.deepEqual(owners(box), ['here']);
  open(process.ppid, 'also-here');
  const { status, stderr } = box.cli(['mode', 'start', 'autopilot']);
  assert.equal(status, 2);
  assert.match(stderr, /Several sessions[^]*also-here/);
});

test('with no session open, exactly one takes the mode, and only soon', async () => {
  const box = lifecycle(FEATURES);
  box.cli(['mode', 'start', 'autopilot']);
  const replies = await Promise.all(
    ['a', 'b', 'c', 'd', 'e', 'f'].map((session_id) => box.sendAsync('Stop', { session_id })),
  );
  assert.equal(replies.filter(({ stdout }) => stdout).length, 1);
  box.cli(['mode', 'start', 'late']);
  change(box, '.omao/state/modes/next.session.json', {
    startedAt: new Date(Date.now() - 11 * 60_000).toISOString(),
  });
  assert.equal(box.send('Stop').stdout, '');
});

test('mode start says what is wrong', () => {
  assert.match(lifecycle(FEATURES, {}).mode(['start', 'x']).stderr, /no \.omao\/ here/);
  const box = lifecycle({});
  assert.match(box.mode(['start', 'x']).stderr, /register --with persistent-mode/);
  for (const args of [['x', '--session', '../x'], ['x', '--minutes', '0'], [' ']])
    assert.equal(box.mode(['start', ...args]).status, 2);
});

test('a session that starts while a mode waits takes it, and is told', () => {
  const box = lifecycle(FEATURES);
  assert.match(box.cli(['mode', 'start', 'autopilot']).stdout, /is waiting.*within 10 minutes/);
  assert.match(box.send('SessionStart.startup').context, /"autopilot" is active/);
  assert.equal(box.send('Stop', { session_id: 'other' }).stdout, '');
  assert.match(box.send('Stop').keepGoing, /continuation 1 /);
});

test('status and stop name a mode that OMA recorded, and leave its file alone', () => {
  const file = '.omao/state/active-mode.json';
  const box = lifecycle(FEATURES, { [file]: { workflow: 'agenticops', session_id: SESSION } });
  for (const command of ['stop', 'status'])
    assert.match(box.cli(['mode', command]).stderr, /active-mode\.json records the mode "agenticops"/);
});
