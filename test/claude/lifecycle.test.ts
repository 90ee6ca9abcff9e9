import assert from 'node:assert/strict';
import { existsSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { chatServer } from '../lifecycle/chat-server';
import { bash, MAY_USE_TOOLS, modeCommand, projectWith, write } from './lifecycle-support';
import { runClaude } from './support/claude';
import { useAgent, useTool } from './support/turns';

const args = MAY_USE_TOOLS;
const has = (box, path) => existsSync(join(box.root, path));

test('Setup: init starts .omao/, and maintenance prunes old state', async () => {
  const box = projectWith('setup', { files: {} });
  await runClaude(box, 'hello', { args: ['--init'] });
  assert.ok(has(box, '.omao/triggers.json'));
  const old = '.omao/state/journals/old.edits.jsonl';
  box.write({ [old]: '' });
  utimesSync(join(box.root, old), 0, 0);
  await runClaude(box, 'hello', { args: ['--maintenance'] });
  assert.equal(has(box, old), false);
});

test('SessionStart and UserPromptSubmit: with every feature on, notes and a suggestion reach the model', async () => {
  const box = projectWith('all', {
    files: { '.omao/notepad.md': '결제 점검 중', '.omao/state/active-mode': 'oma:inception' },
  });
  const { sent } = await runClaude(box, 'switch prod to ops-mode');
  for (const text of ['> 결제 점검 중', '> oma:inception', '/oma:agenticops'])
    assert.ok(sent.includes(text), text);
});

test('PreToolUse: a read-only agent cannot write, and a listed command needs confirmation', async () => {
  const config = { readOnlyAgents: ['general-purpose'], confirmBefore: ['touch'] };
  const box = projectWith('guards', { files: { '.omao/oma-triggers.json': config } });
  const turns = [
    useAgent('Review it.', [write(box, 'by-agent')]),
    write(box, 'by-main'),
    bash('true && touch by-shell'),
  ];
  const { sent, from } = await runClaude(box, 'go', { args, turns });
  assert.deepEqual(
    ['by-agent', 'by-main', 'by-shell'].map((path) => has(box, path)),
    [false, true, false],
  );
  assert.match(from('Review it.').at(-1).text, /is read-only/);
  assert.match(sent, /"confirmBefore" lists/);
});

test("PermissionRequest: the user's allowCommands let a plain command through, and no other", async () => {
  const files = { '.omao/oma-triggers.json': { allowCommands: ['mkdir *'] } };
  const box = projectWith('guards', { user: { allowCommands: ['touch *'] }, files });
  await runClaude(box, 'go', {
    args: ['--permission-mode', 'default'],
    turns: [bash('touch a'), bash('touch b && touch c'), bash('mkdir d')],
  });
  assert.deepEqual(
    ['a', 'b', 'd'].map((path) => has(box, path)),
    [true, false, false],
  );
});

test('PostToolUse: the model hears of the table that it broke', async () => {
  const box = projectWith('check-on-write');
  const table = JSON.stringify({ triggers: [{ keywords: ['ship-it'], command: '/ship; rm' }] });
  const { sent } = await runClaude(box, 'go', { args, turns: [write(box, '.omao/triggers.json', table)] });
  assert.match(sent, /triggers\.json:1:\d+: error: .*\[unsafe-command\]/);
});

test('PostToolUseFailure: guidance, then on the third try a change of approach', async () => {
  const { from } = await runClaude(projectWith('recovery'), 'go', {
    args,
    turns: Array(3).fill(bash('ls nosuch')),
  });
  assert.match(from('main')[1].text, /That path does not exist/);
  assert.deepEqual(
    from('main').map(({ text }) => text.includes('Change approach')),
    [false, false, false, true],
  );
});

test('PreCompact: the edited files and the mode outlive a compaction', async () => {
  const box = projectWith('memory');
  const { sessionId } = await runClaude(box, 'go', {
    args,
    turns: [modeCommand('start migrate'), write(box, 'pay.ts')],
  });
  const resume = { args: ['--resume', sessionId] };
  const { from } = await runClaude(box, '/compact', resume);
  assert.match(from('compaction').at(-1).text, /Keep these facts[^]*"migrate"[^]*> pay\.ts/);
  assert.match((await runClaude(box, 'next', resume)).sent, /the most edited first.*\n> pay\.ts/);
});

test('SubagentStart and SubagentStop: the mode is passed on, and an agent is sent back once', async () => {
  const files = { '.omao/oma-triggers.json': { deliverables: { 'general-purpose': ['plan.md'] } } };
  const turns = [modeCommand('start migrate'), useAgent('Plan it.')];
  const { from } = await runClaude(projectWith('subagents', { files }), 'go', { args, turns });
  assert.equal(from('Plan it.').length, 2);
  assert.match(from('Plan it.')[0].text, /"migrate" is active/);
  assert.match(from('Plan it.')[1].text, /deliverables are missing[^]*> plan\.md/);
});

test('Stop: simplify asks once', async () => {
  const box = projectWith('simplify');
  const { sent, from } = await runClaude(box, 'go', {
    args,
    turns: [write(box, 'a.ts'), 'Written.', write(box, 'b.ts')],
  });
  assert.match(sent, /one pass to simplify[^]*> a\.ts/);
  assert.equal(from('main').length, 4);
});

for (const [where, files] of [
  ['with', undefined],
  ['without', {}],
])
  test(`Stop: ${where} .omao/, context-guard warns the user once, and does not continue the turn`, async () => {
    const box = projectWith('context-guard', { user: { contextWarningPercent: 10 }, files });
    const usage = { cache_read_input_tokens: 120_000 };
    const first = await runClaude(box, 'go', { usage });
    assert.match(first.stdout, /The context is \d+% full/);
    assert.equal(first.from('main').length, 1);
    const second = await runClaude(box, 'more', { usage, args: ['--resume', first.sessionId] });
    assert.doesNotMatch(second.stdout, /% full/);
  });

test('SessionEnd: the summary agrees with what the model did, and is posted', async (context) => {
  const { posts, notify } = await chatServer(context);
  const box = projectWith('summary,notify,subagents', { user: { notify } });
  const turns = [['Two at once.', bash('echo a'), bash('echo b')], useAgent('Look around.')];
  const { sessionId, requests } = await runClaude(box, 'go', { args, turns });
  const { tools, agents, agentRuns, tokens } = JSON.parse(box.read(`.omao/sessions/${sessionId}.json`));
  assert.deepEqual([tools, agents, agentRuns.length], [{ Bash: 2, Agent: 1 }, { 'general-purpose': 1 }, 1]);
  assert.deepEqual([tokens.input, tokens.output], [10 * requests.length, 5 * requests.length]);
  assert.deepEqual(
    posts.map(({ body }) => /Bash 2, Agent 1/.test(body.text ?? body.content)),
    [true, true, true],
  );
});

test('SessionEnd: the user sees that a post failed', async (context) => {
  const { notify } = await chatServer(context, (response) => response.writeHead(404).end());
  const { stderr } = await runClaude(projectWith('notify', { user: { notify } }), 'go');
  assert.match(stderr, /Nothing was posted to slack.*404/);
});

test('in a worktree, the hook checks the table of that worktree', async () => {
  const box = projectWith('check-on-write');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const words of ['init', 'add .', 'commit -m first'])
    box.run('git', [...identity, ...words.split(' ')]);
  const table = JSON.stringify({ triggers: [{ keywords: ['ship-it'], command: '/ship; rm' }] });
  const turns = [
    useTool('EnterWorktree', { name: 'x' }),
    write(box, '.claude/worktrees/x/.omao/triggers.json', table),
  ];
  const { sent } = await runClaude(box, 'go', { args: ['--allowedTools', 'EnterWorktree,Write'], turns });
  assert.match(sent, /> \.omao\/triggers\.json:1:\d+: error: .*\[unsafe-command\]/);
});

test('PreToolUse: a listed command needs confirmation in the PowerShell tool too', async () => {
  const box = projectWith('guards', { user: { confirmBefore: ['touch'] } });
  const env = {
    CLAUDE_CODE_USE_POWERSHELL_TOOL: '1',
    PATH: `${dirname(process.env.POWERSHELL_PROGRAM)}:/usr/bin:/bin`,
  };
  const turns = ['$x = touch listed', '$x = mkdir other'].map((command) =>
    useTool('PowerShell', { command }),
  );
  const { sent } = await runClaude(box, 'go', { args: ['--allowedTools', 'PowerShell'], env, turns });
  assert.deepEqual([has(box, 'listed'), has(box, 'other')], [false, true]);
  assert.match(sent, /"confirmBefore" lists/);
});
