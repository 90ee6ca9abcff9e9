import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixesOf } from '../../core/rules/rule';
import { assertOnly, hook, on, PLUGIN, running } from './support';

const WHOLE_FILE = /ignores the whole file/;
const HOOK = '{"type": "command", "command": "x"}';
const under = (event, group) => `{"hooks": {"${event}": [${group}]}}`;

test('what is not strict JSON voids the file, and is not mended unasked', () => {
  for (const text of ['{"model": "opus"«,»}', '{«/* a */»"model": "opus"}']) {
    const { messages, fixed, findings } = assertOnly('hooks-syntax', text);
    assert.match(messages, WHOLE_FILE);
    assert.deepEqual(fixed(), { model: 'opus' });
    assert.equal(fixesOf(findings[0])[0].safe, false);
  }
});

test('a syntax error is the only finding of its file', () => {
  assertOnly('hooks-syntax', '{"hooks": {"Stpo": 1 «"b"»: 2}}', { path: PLUGIN });
});

test('a repeated event loses its first list', () => {
  assertOnly('hooks-syntax', '{"hooks": {«"Stop"»: [], "Stop": []}}');
});

test('blank files, empty events, notes and every type of hook are fine', () => {
  const hooks = [
    hook('x', { async: true, description: 'why', id: 1 }),
    { type: 'http', url: 'https://example.com/a' },
    { type: 'prompt', prompt: 'ok?' },
    { type: 'agent', prompt: 'ok?', timeout: 3600 },
    { type: 'mcp_tool', server: 's', tool: 't' },
  ];
  for (const content of [' \n', { hooks: { Stop: [], Setup: null } }, on('Stop', { _by: 'me', hooks })]) {
    assertOnly('hooks-shape', content);
  }
});

test('a flat entry voids the file only under an event that guards tools', () => {
  const flat = '{«"command"»: "x", "matcher": "Bash"}';
  assert.doesNotMatch(assertOnly('hooks-shape', under('PostToolUse', flat)).messages, WHOLE_FILE);
  const { messages, fixed } = assertOnly('hooks-shape', under('PreToolUse', flat));
  assert.match(messages, WHOLE_FILE);
  assert.deepEqual(fixed(), on('PreToolUse', { matcher: 'Bash', hooks: [hook('x')] }));
});

test('events outside "hooks" are one finding', () => {
  const text = `{"description": "d", "Stop": [], «"PreToolUse"»: [{"hooks": [${HOOK}]}]}`;
  assert.deepEqual(assertOnly('hooks-shape', text, { path: PLUGIN }).fixed(), {
    description: 'd',
    hooks: { Stop: [], PreToolUse: [{ hooks: [hook('x')] }] },
  });
});

for (const [text, mended] of [
  [under('Stop', '{"hooks": [{«"command"»: "x"}]}'), running('x')],
  [under('Stop', '{"hooks": [{"type": «"comand"», "command": "x"}]}'), running('x')],
  [under('Stop', `{"hooks": «${HOOK}»}`), running('x')],
  [`{"hooks": {"Stop": «{"hooks": [${HOOK}]}»}}`, running('x')],
  [
    under('Stop', '{"hooks": [{"type": "command", "command": "x", "timeout": «"5"»}]}'),
    running('x', { timeout: 5 }),
  ],
  [
    under('PreToolUse', '{"matcher": «["Edit", "Write"]», "hooks": []}'),
    on('PreToolUse', { matcher: 'Edit|Write', hooks: [] }),
  ],
  ['{"disableAllHooks": «"false"»}', { disableAllHooks: false }],
  ['{"permissions": {"deny": «"Bash"»}}', { permissions: { deny: ['Bash'] } }],
]) {
  test(`hooks-shape mends ${text}`, () => assert.deepEqual(assertOnly('hooks-shape', text).fixed(), mended));
}

test('faults without an obvious mend have no fix', () => {
  for (const text of [
    '«[]»',
    '{"hooks": «"x"»}',
    under('Stop', '«"x"»'),
    under('Stop', '{"hooks": [{«"type"»: "http"}]}'),
  ]) {
    assert.deepEqual(fixesOf(assertOnly('hooks-shape', text).findings[0]), []);
  }
});

test('a misspelt event is an error, and a new one a warning', () => {
  const { findings, fixed } = assertOnly(
    'hooks-unknown-event',
    '{"hooks": {«"pre_tool_use"»: [], «"constructor"»: []}}',
  );
  assert.deepEqual(
    findings.map(({ severity }) => severity),
    ['error', 'warning'],
  );
  assert.deepEqual(fixed(), { hooks: { PreToolUse: [], constructor: [] } });
});

test('fields that are misspelt or on the wrong level are named', () => {
  const group =
    '{«"matchers"»: "Bash", «"timeout"»: 5, "hooks": [{"type": "command", "command": "x", «"matcher"»: "Bash"}]}';
  const { fixed } = assertOnly('hooks-unknown-field', under('PreToolUse', group));
  assert.equal(fixed().hooks.PreToolUse[0].matcher, 'Bash');
});

test('"if" without a tool call never holds', () => {
  const guarded = '{"hooks": [{"type": "command", "command": "x", «"if"»: "Bash(git *)"}]}';
  assert.deepEqual(assertOnly('hooks-condition', under('Stop', guarded)).fixed(), running('x'));
  assertOnly('hooks-condition', under('PostToolUse', guarded.replace(/[«»]/g, '')));
});

test('a timeout in milliseconds becomes seconds', () => {
  const text = under('Stop', '{"hooks": [{"type": "command", "command": "x", "timeout": «5000»}]}');
  assert.deepEqual(assertOnly('hooks-timeout', text).fixed(), running('x', { timeout: 5 }));
});

test('a hook is a duplicate only under the same matcher and condition', () => {
  const twice = `{"hooks": [${HOOK}]}, {"matcher": "*", "hooks": [{"type": "command", "command": «"x"»}]}`;
  assert.deepEqual(assertOnly('hooks-duplicate', under('Stop', twice)).fixed(), running('x'));
  const groups = [
    { hooks: [hook('x'), hook('x', { if: 'Edit(*)' })] },
    { matcher: 'Read', hooks: [hook('x')] },
  ];
  assertOnly('hooks-duplicate', { hooks: { PreToolUse: groups } });
});

test('a value or a missing field that voids the file is found outside "hooks" too', () => {
  for (const [marked, mended] of [
    ['{"permissions": {"defaultMode": «"acceptedits"»}}', { permissions: { defaultMode: 'acceptEdits' } }],
    ['{"cleanupPeriodDays": «"30"»}', { cleanupPeriodDays: 30 }],
    ['{«"statusLine"»: {"command": "x"}}', { statusLine: { command: 'x', type: 'command' } }],
  ]) {
    const { messages, fixed } = assertOnly('hooks-shape', marked);
    assert.match(messages, WHOLE_FILE);
    assert.deepEqual(fixed(), mended);
  }
  assertOnly('hooks-shape', '{"permissions": {"defaultMode": «5»}, "cleanupPeriodDays": «1.5»}');
  assertOnly('hooks-shape', '{"permissions": {"defaultMode": "plan"}}');
});
