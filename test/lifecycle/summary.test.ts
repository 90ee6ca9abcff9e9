import assert from 'node:assert/strict';
import { appendFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { assistantRow, jsonLines, lifecycle, SESSION } from './support';

const usage = (output_tokens) => ({ input_tokens: 100, cache_read_input_tokens: 7, output_tokens });
const call = (name, input = {}) => ({ type: 'tool_use', name, input });
const filler = (megabytes) => ({
  type: 'user',
  message: { content: '결'.repeat((megabytes * 2 ** 20) / 3) },
});
const TOTALS = {
  type: 'cost-state',
  modelUsage: { a: { inputTokens: 900, outputTokens: 40 }, b: { inputTokens: 1 } },
};

function end(box) {
  assert.equal(box.send('SessionEnd.other').stdout, '');
  return JSON.parse(box.read(`.omao/sessions/${SESSION}.json`));
}

test('each call and each reply is counted once, wherever the turns end', () => {
  const text = jsonLines(
    assistantRow('m1', usage(1), call('Bash', { command: 'echo 결제' })),
    assistantRow('m1', usage(5), call('Bash')),
    { type: 'user', message: { role: 'assistant', content: [call('Quoted')] } },
    assistantRow('m2', usage(3), call('Agent', { subagent_type: 'Explore' }), call('__proto__')),
  );
  const bytes = Buffer.from(text);
  for (const cut of [
    0,
    60,
    bytes.indexOf('\n'),
    bytes.indexOf('\n') + 1,
    bytes.indexOf('결') + 1,
    bytes.length,
  ]) {
    const box = lifecycle({ features: ['summary'] });
    writeFileSync(box.transcript, bytes.subarray(0, cut));
    box.send('Stop');
    appendFileSync(box.transcript, bytes.subarray(cut));
    const { tools, agents, tokens } = end(box);
    assert.deepEqual(Object.entries(tools), [
      ['Bash', 2],
      ['Agent', 1],
      ['__proto__', 1],
    ]);
    assert.deepEqual(agents, { Explore: 1 });
    assert.deepEqual(tokens, {
      input: 200,
      output: 8,
      cacheRead: 14,
      cacheWrite: 0,
      includesSubagents: false,
    });
  }
});

test("Claude Code's own total is preferred, unless replies follow it", () => {
  const box = lifecycle({ features: ['summary', 'subagents'] });
  box.send('SubagentStart');
  box.send('SubagentStop');
  writeFileSync(box.transcript, jsonLines(assistantRow('m1', usage(5)), TOTALS));
  const { version, tokens, agentRuns } = end(box);
  assert.equal(version, 1);
  assert.deepEqual(tokens, { input: 901, output: 40, cacheRead: 0, cacheWrite: 0, includesSubagents: true });
  assert.deepEqual(
    agentRuns.map((run) => [run.name, run.startedAt < run.stoppedAt]),
    [['general-purpose', true]],
  );
  appendFileSync(box.transcript, jsonLines(assistantRow('m2', usage(5))));
  assert.equal(end(box).tokens.input, 200);
});

test('a count that is not complete is null, until the turns have caught up', () => {
  const box = lifecycle({ features: ['summary'] });
  const read = (id) => assistantRow(id, usage(1), call('Read'));
  writeFileSync(box.transcript, jsonLines(read('a'), filler(3), read('b'), filler(15), read('c'), TOTALS));
  const early = end(box);
  assert.deepEqual([early.tools, early.agents, early.tokens.input], [null, null, 901]);
  box.send('Stop');
  box.send('Stop');
  assert.deepEqual(end(box).tools, { Read: 3 });
});

test('a missing transcript gives no counts, and a damaged tally is counted again', () => {
  const box = lifecycle({ features: ['summary'] });
  assert.equal(end(box).tokens, null);
  writeFileSync(box.transcript, jsonLines(assistantRow('m', usage(1), call('Read'))));
  box.send('Stop');
  box.write({ [`.omao/state/journals/${SESSION}.tally.jsonl`]: '{"end": 9' });
  assert.deepEqual(end(box).tools, { Read: 1 });
});
