import assert from 'node:assert/strict';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { claimEvent } from '../../hook/claude-code/claim';
import FORMAT_1 from '../registration/format-1.json';
import { sandbox, writeFiles } from '../support/sandbox';

const PROMPT = { session_id: 's', hook_event_name: 'UserPromptSubmit', prompt_id: 'p', prompt: 'go' };
const STOP = { session_id: 's', hook_event_name: 'Stop', prompt_id: 'p' };

function inSession() {
  const box = sandbox();
  Object.assign(process.env, box.env, { CLAUDE_CODE_SESSION_ID: 's' });
  return box;
}

function answers(event, ...programs) {
  return programs.map((program) => {
    process.argv[1] = program;
    return claimEvent(event);
  });
}

test('the first hook answers a prompt or a tool call, even if the next is the same program', () => {
  inSession();
  assert.deepEqual(answers(PROMPT, 'a', 'b', 'a'), [true, false, false]);
  assert.deepEqual(answers({ ...PROMPT, prompt_id: 'q' }, 'b', 'a'), [true, false]);
  for (const hook_event_name of ['PreToolUse', 'PostToolUse']) {
    for (const tool_use_id of ['t1', 't2'])
      assert.deepEqual(answers({ ...STOP, hook_event_name, tool_use_id }, 'b', 'a'), [true, false]);
  }
});

test('an event that comes again is answered again, by one hook', () => {
  inSession();
  assert.deepEqual(answers(STOP, 'a', 'b', 'b', 'a'), [true, false, false, true]);
});

test('an event that Claude Code did not send is always answered, and leaves no file', () => {
  const box = inSession();
  assert.deepEqual(answers({ ...PROMPT, session_id: 'other' }, 'a', 'b'), [true, true]);
  assert.deepEqual(readdirSync(box.home), []);
});

test('where no claim can be written, every hook answers', () => {
  writeFiles(inSession().config, { 'oma-triggers/claims': '' });
  assert.deepEqual(answers(PROMPT, 'a', 'b'), [true, true]);
});

test('old claims are removed', () => {
  const folder = join(inSession().config, 'oma-triggers/claims');
  answers(PROMPT, 'a');
  utimesSync(join(folder, readdirSync(folder)[0]), 0, 0);
  answers(STOP, 'a');
  assert.match(readdirSync(folder).join(' '), /^\S*Stop\S*$/);
});

test('a prompt is left to a copy of format 1, which makes no claim, while it has an entry', () => {
  const box = inSession();
  writeFiles(box.config, { 'oma-triggers/registration.json': {} });
  assert.deepEqual(answers(PROMPT, 'plugin'), [true]);
  const settings = FORMAT_1['settings.json'].replaceAll('<config>', box.config.replaceAll('\\', '/'));
  writeFiles(box.config, { 'settings.json': settings });
  assert.deepEqual(answers({ ...PROMPT, prompt_id: 'q' }, 'plugin'), [false]);
  assert.deepEqual(answers(STOP, 'plugin'), [true]);
});
