import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { HOOK } from '../support/sandbox';
import { lifecycle } from './support';

const guarded = (user, project) =>
  lifecycle({ features: ['guards'], ...user }, { '.omao/oma-triggers.json': project });
const run = (box, command) => box.send('PreToolUse.Bash', { tool_input: { command } });
const request = (box, command, more?) =>
  box.send('PreToolUse.Bash', { hook_event_name: 'PermissionRequest', tool_input: { command, ...more } });
const write = (box, agent_type) => box.send('PreToolUse.Write', { agent_type });

test('the agents of both configs are read-only, and no other', () => {
  const box = guarded({ readOnlyAgents: ['critic'] }, { readOnlyAgents: ['review*'] });
  const agents = ['critic', 'team:Critic', 'reviewer', 'critical', undefined];
  assert.deepEqual(
    agents.map((agent) => write(box, agent).permission),
    ['deny', 'deny', 'deny', undefined, undefined],
  );
  assert.match(write(box, 'critic').stderr, /"critic" is read-only/);
});

test('confirmBefore asks, and beats allowCommands', () => {
  const box = guarded({ allowCommands: ['git *'] }, { confirmBefore: ['git push'] });
  assert.equal(run(box, 'git push').permission, 'ask');
  assert.equal(run(box, 'git status').stdout, '');
  assert.equal(request(box, 'git status').permission, 'allow');
  assert.equal(request(box, 'git push').stdout, '');
  assert.equal(request(box, 'git status', { dangerouslyDisableSandbox: true }).stdout, '');
});

test('a config with a BOM, CRLF and a comment guards as a clean one does', () => {
  const box = guarded({}, '\ufeff{\r\n\t// ours\r\n\t"confirmBefore": ["git push"],\r\n}');
  assert.deepEqual([run(box, 'git push').permission, run(box, 'ls').permission], ['ask', undefined]);
});

for (const project of [
  '{"confirmBefore": [',
  { confirmBefore: 'git push' },
  [],
  new Uint8Array([255, 254, 0]),
]) {
  test(`the project config ${JSON.stringify(project)} makes the guard ask, and softens nothing`, () => {
    const box = guarded({ allowCommands: ['ls'], readOnlyAgents: ['critic'] }, project);
    const { permission, message } = run(box, 'ls');
    assert.equal(permission, 'ask');
    assert.match(message, /oma-triggers\.json/);
    assert.equal(request(box, 'ls').permission, undefined);
    assert.equal(write(box, 'critic').permission, 'deny');
  });
}

for (const user of ['{"features": ["guards"], "allowCommands": ["ls"]', '']) {
  test(`the user config ${JSON.stringify(user)} makes a tool call ask, and blocks no prompt`, () => {
    const box = lifecycle(user);
    assert.equal(run(box, 'ls').permission, 'ask');
    assert.equal(request(box, 'ls').permission, undefined);
    const { status, message, permission, keepGoing } = box.send('UserPromptSubmit');
    assert.deepEqual([status, permission, keepGoing], [0, undefined, undefined]);
    assert.match(message, /config\.json/);
  });
}

test('a guard whose code is gone asks', () => {
  const box = guarded({}, { confirmBefore: ['git push'] });
  cpSync(dirname(HOOK), box.folder, { recursive: true, filter: (path) => !path.includes('hook-guards-') });
  const input = JSON.stringify({
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  });
  assert.match(
    box.run(process.execPath, [join(box.folder, 'hook.js')], { input }).stdout,
    /"permissionDecision":"ask"/,
  );
});

test('a list too long to judge in time makes the guard ask', () => {
  const { permission, message } = run(guarded({}, { confirmBefore: Array(1001).fill('git push') }), 'ls');
  assert.equal(permission, 'ask');
  assert.match(message, /at most 1000/);
});
