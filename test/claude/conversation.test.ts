import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sandbox } from '../support/sandbox';
import { hookInto, runClaude } from './support/claude';
import { useAgent, useTool } from './support/turns';

test('the suggestion reaches the main conversation, and not a subagent', async () => {
  const box = sandbox();
  hookInto(box, ['UserPromptSubmit']);
  const run = await runClaude(box, 'switch prod to ops-mode', {
    args: ['--allowedTools', 'Bash'],
    turns: [useAgent('Look around.', [useTool('Bash', { command: 'echo $((6 * 7))' }), 'Found it.'])],
  });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.sent, /\/oma:agenticops[^]*Found it\./);
  assert.match(run.from('Look around.').at(-1).text, /^42$/m);
  assert.doesNotMatch(run.from('Look around.').at(-1).text, /agenticops/);
});

test('a prompt after compaction still gets its suggestion', async () => {
  const box = sandbox();
  hookInto(box, ['UserPromptSubmit']);
  const args = ['--resume', (await runClaude(box, 'hello')).sessionId];
  const compaction = await runClaude(box, '/compact', { args, summary: 'We said hello.' });
  assert.equal(compaction.from('compaction').length, 1);
  const { sent } = await runClaude(box, 'switch prod to ops-mode', { args });
  assert.match(sent, /We said hello\.[^]*\/oma:agenticops/);
});
