import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { HOOK_ARGS, HOOK_PROGRAM, sandbox } from '../support/sandbox';

for (const [name, prompt, ending] of [
  ['a short event', 'ops-mode', ''],
  ['an event and a line break', 'ops-mode', '\r\n'],
  ['an event in many pieces', `${'function 결제() {}\n'.repeat(20_000)}\nNow switch prod to ops-mode`, '\n'],
]) {
  test(`the hook answers ${name} while stdin stays open`, async () => {
    const { root, env } = sandbox();
    const child = spawn(HOOK_PROGRAM, HOOK_ARGS, { cwd: root, env, timeout: 20_000 });
    child.stdin.write(JSON.stringify({ hook_event_name: 'UserPromptSubmit', prompt }) + ending);
    assert.match(await text(child.stdout), /Trigger match: \/oma:agenticops/);
  });
}

test('a prompt of braces is not taken for the end of its event', () => {
  const prompt = `${'}'.repeat(2 ** 21)}\n\nNow switch prod to ops-mode`;
  assert.match(sandbox().hook({ prompt }).stdout, /Trigger match/);
});
