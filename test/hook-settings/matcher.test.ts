import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertOnly, on } from './support';

const check = (event, matcher) => assertOnly('hooks-matcher', on(event, { matcher, hooks: [] }));

test('matchers that can match are left alone', () => {
  for (const matcher of [
    '',
    '*',
    'Write, Edit',
    'Task|MultiEdit|LS',
    'mcp__git__push',
    'mcp__git__.*',
    'NewTool',
    '^(Read|Bash)$',
    'Task(Get|List)',
  ]) {
    check('PreToolUse', matcher);
  }
  check('SubagentStop', 'plan|explorer');
  check('UserPromptSubmit', '*');
  check('SessionStart', '(.*)*(.*)*(.*)*(.*)*x');
});

for (const [event, marked, mended] of [
  ['PreToolUse', 'Edit|«write»', 'Edit|Write'],
  ['PostToolUse', '«WebFecth», Read', 'WebFetch, Read'],
  ['PreToolUse', '«mcp__github»', 'mcp__github__.*'],
  ['PreCompact', '«Auto»', 'auto'],
]) {
  test(`${marked} becomes ${mended}`, () =>
    assert.equal(check(event, marked).fixed().hooks[event][0].matcher, mended));
}

for (const [event, marked, message] of [
  ['SessionStart', 'startup|«init»', /belongs to the Setup event/],
  ['SessionStart', '«always»', /Use one of "startup"/],
  ['PreToolUse', '«Bash(git commit:*)»', /each hook's "if"/],
  ['PreToolUse', "«tool == 'Bash' && tool_input.command matches 'git push'»", /not a condition/],
  ['PostToolUse', '«*.ts»', /not a regular expression/],
]) {
  test(`${marked} never matches ${event}`, () => assert.match(check(event, marked).messages, message));
}

test('a matcher that its event ignores can be removed', () => {
  const text = '{"hooks": {"UserPromptSubmit": [{"matcher": «"deploy"», "hooks": []}]}}';
  assert.deepEqual(assertOnly('hooks-matcher', text).fixed(), on('UserPromptSubmit', { hooks: [] }));
});
