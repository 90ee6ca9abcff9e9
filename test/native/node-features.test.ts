import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lifecycle } from '../lifecycle/support';
import { HOOK_ARGS, HOOK_PROGRAM } from '../support/sandbox';

/** An edit that only check-on-write, which needs Node, can judge. */
function brokenTable() {
  const box = lifecycle({ features: ['check-on-write'] }, { '.omao/triggers.json': '{"triggers": [' });
  box.env.PATH = '.';
  box.write({ node: '', 'node.exe': '' });
  const input = JSON.stringify({
    hook_event_name: 'PostToolUse',
    tool_name: 'Write',
    tool_input: { file_path: `${box.root}/.omao/triggers.json` },
  });
  return (args, env?) => box.run(HOOK_PROGRAM, [...HOOK_ARGS, ...args], { input, env });
}

test('a feature that needs Node runs on the recorded runtime', () => {
  const send = brokenTable();
  assert.match(send([process.execPath]).stdout, /Your edit caused findings/);
  assert.match(send([], { OMA_TRIGGERS_NODE: process.execPath }).stdout, /Your edit caused findings/);
});

test("without Node the user is told, and a project's own node is not run", () => {
  const { stdout, status } = brokenTable()([], { OMA_TRIGGERS_NODE: '/gone/node' });
  assert.match(JSON.parse(stdout).systemMessage, /need Node\.js 20/);
  assert.equal(status, 0);
});
