import assert from 'node:assert/strict';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FEATURE_IDS } from '../../core/config/features';
import userSchema from '../../schemas/user-config.schema.json';
import { assistantRow, jsonLines, lifecycle } from './support';

test('the schema of the user config lists every feature', () => {
  assert.deepEqual(userSchema.properties.features.items.enum, FEATURE_IDS);
});

test('setup starts a project once, and prunes only its own old state', () => {
  const box = lifecycle({ features: ['setup'] }, {});
  assert.match(box.send('Setup.init').message, /triggers\.json/);
  assert.equal(box.send('Setup.init').stdout, '');
  const old = ['.omao/state/journals/old.edits.jsonl', '.omao/state/audit.json', '.omao/sessions/old.json'];
  box.write(Object.fromEntries([...old, '.omao/state/journals/new.edits.jsonl'].map((path) => [path, 'x'])));
  for (const path of old) utimesSync(join(box.root, path), 0, 0);
  assert.match(box.send('Setup.maintenance').message, /: 1$/);
  assert.deepEqual(readdirSync(join(box.root, '.omao/state/journals')), ['new.edits.jsonl']);
});

test('check-on-write reports what the edit broke, and not what was broken before', () => {
  const table = (...triggers) => JSON.stringify({ triggers }, undefined, 2);
  const [unsafe, ship] = [
    { keywords: ['wipe-all'], command: '/a; b' },
    { keywords: ['ship-it'], command: '/ship' },
  ];
  const box = lifecycle({ features: ['check-on-write'] });
  const edit = (originalFile, text) => {
    box.write({ '.omao/triggers.json': text });
    return box.edit('.omao/triggers.json', { tool_response: { originalFile } });
  };
  assert.equal(edit(table(unsafe), table(ship, unsafe)).stdout, '');
  const { context } = edit(table(unsafe, ship), table(unsafe, ship, { ...ship, command: '/other' }));
  assert.match(context, /^> \.omao\/triggers\.json:\d+:\d+: error: .*\[duplicate-keyword\]$/m);
  assert.doesNotMatch(context, /unsafe-command/);
  assert.match(edit(null, '{').context, /\[syntax\]/);
  assert.equal(box.edit('src/a.ts').stdout, '');
});

test('recovery advises by kind, and on the third identical failure says to change approach', () => {
  const box = lifecycle({ features: ['recovery'] });
  const fail = (fields?) => box.send('PostToolUseFailure.Bash', fields).context;
  assert.match(fail(), /path does not exist/);
  assert.match(fail({ error: 'Exit code 127\nbash: x: command not found' }), /not on PATH/);
  assert.equal(fail({ is_interrupt: true }), undefined);
  for (const fields of [{}, { session_id: 'other' }, { agent_id: 'a1' }])
    assert.match(fail(fields), /path does not exist/);
  assert.match(
    fail({ tool_input: { command: 'ls nosuch', description: 'Once more' } }),
    /3 times.*Change approach/,
  );
  const tests = [1.2, 0.9, 3].map((seconds) => fail({ error: `1 failed in ${seconds}s` }));
  assert.deepEqual(tests.map(Boolean), [false, false, true]);
});

test('memory carries the most edited files and the mode across a compaction', () => {
  const box = lifecycle({ features: ['memory', 'session-context'] });
  box.mode(['start', 'autopilot']);
  for (const path of ['a.ts', '결제/b.ts', '결제/b.ts', '../outside.ts'])
    assert.equal(box.edit(path).stdout, '');
  box.edit('other.ts', { session_id: 'other' });
  assert.match(
    box.send('PreCompact.manual').stdout,
    /^Keep these[^]*"autopilot"[^]*:\n> 결제\/b\.ts\n> a\.ts$/,
  );
  const { context } = box.send('SessionStart.compact');
  assert.match(context, /:\n> 결제\/b\.ts\n> a\.ts$/);
  assert.equal(context.match(/autopilot/g).length, 1);
});

test('a subagent learns the mode, and is sent back once for missing deliverables', () => {
  const deliverables = { 'general-purpose': ['plan.md', 'empty.md', '완료.md'.normalize('NFD')] };
  const box = lifecycle(
    { features: ['subagents'] },
    { '.omao/oma-triggers.json': { deliverables }, 'empty.md': '', '완료.md': 'x' },
  );
  box.mode(['start', 'autopilot']);
  assert.match(box.send('SubagentStart').context, /"autopilot"/);
  assert.match(box.send('SubagentStop').keepGoing, /:\n> plan\.md\n> empty\.md$/);
  assert.equal(box.send('SubagentStop').stdout, '');
  assert.equal(box.send('SubagentStop', { agent_id: 'b', agent_type: 'Explore' }).stdout, '');
  assert.equal(box.send('SubagentStop.compaction').stdout, '');
  box.write({ 'plan.md': 'x', 'empty.md': 'x' });
  assert.equal(box.send('SubagentStop', { agent_id: 'c' }).stdout, '');
});

test('context-guard warns once, and again after a compaction', () => {
  const box = lifecycle({ features: ['context-guard'] });
  const stopAt = (tokens, ...later) => {
    const reply = assistantRow('m', { input_tokens: 1000, cache_read_input_tokens: tokens - 1000 });
    writeFileSync(box.transcript, jsonLines(reply, ...later));
    const { message, keepGoing } = box.send('Stop');
    assert.equal(keepGoing, undefined);
    return message?.match(/\d+%/)[0];
  };
  assert.equal(stopAt(190_000), undefined);
  assert.equal(stopAt(850_000, { type: 'attachment', text: 'x'.repeat(300_000) }), '85%');
  assert.equal(stopAt(900_000), undefined);
  assert.equal(stopAt(900_000, { type: 'system', subtype: 'compact_boundary' }), undefined);
  box.write({ '.omao/oma-triggers.json': { contextWarningPercent: 50 } });
  assert.equal(stopAt(500_000), '50%');
});

test('simplify asks once about a file, and never about its own pass', () => {
  const box = lifecycle({ features: ['simplify'] });
  assert.equal(box.send('Stop').stdout, '');
  box.edit('a.ts');
  assert.equal(box.send('Stop', { last_assistant_message: 'Shall I go on?' }).stdout, '');
  assert.match(box.send('Stop').keepGoing, /:\n> a\.ts$/);
  box.edit('helper.ts');
  assert.equal(box.send('Stop', { stop_hook_active: true }).stdout, '');
  for (const path of ['a.ts', 'b.ts']) box.edit(path, { prompt_id: 'next' });
  assert.match(box.send('Stop', { prompt_id: 'next' }).keepGoing, /:\n> b\.ts$/);
});

test('simplify waits for the end of a mode', () => {
  const box = lifecycle({ features: ['simplify', 'persistent-mode'] });
  box.mode(['start', 'autopilot']);
  box.edit('a.ts');
  assert.doesNotMatch(box.send('Stop').keepGoing, /a\.ts/);
  assert.match(box.send('Stop', { last_assistant_message: '[mode done]' }).keepGoing, /a\.ts/);
});

test('one failing feature does not stop the others', () => {
  const box = lifecycle({ features: FEATURE_IDS, contextWarningPercent: 'high' });
  writeFileSync(box.transcript, jsonLines(assistantRow('m', { input_tokens: 5 })));
  box.edit('a.ts');
  const { message, keepGoing } = box.send('Stop');
  assert.match(message, /"contextWarningPercent" must be a number/);
  assert.match(keepGoing, /a\.ts/);
});

test('without .omao/, context-guard finds its last warning in the transcript', () => {
  const box = lifecycle({ features: ['context-guard'] }, {});
  const reply = (input_tokens) => assistantRow('m', { input_tokens });
  const stopAfter = (...rows) => {
    writeFileSync(box.transcript, jsonLines(...rows));
    return box.send('Stop').message;
  };
  const content = stopAfter(reply(850_000));
  assert.match(content, /85% full/);
  const warning = { type: 'attachment', attachment: { type: 'hook_system_message', content } };
  assert.equal(stopAfter(reply(850_000), warning, reply(900_000)), undefined);
  assert.match(stopAfter(warning, reply(100_000), reply(900_000)), /90% full/);
});
