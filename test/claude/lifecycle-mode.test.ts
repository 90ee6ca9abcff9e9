import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bash, MAY_USE_TOOLS, modeCommand, projectWith } from './lifecycle-support';
import { runClaude } from './support/claude';

const args = MAY_USE_TOOLS;
const START = modeCommand('start migrate');
const continuations = ({ sent }) => new Set(sent.match(/continuation \d+ of/g)).size;
const modes = (box) => JSON.parse(box.cli(['mode', 'status', '--json']).stdout).modes;

test('an agent that keeps calling tools is sent back ten times, and another session not at all', async () => {
  const box = projectWith('persistent-mode');
  const turns = [START, ...Array.from({ length: 20 }, () => ['Still at it.', bash('true')]).flat()];
  const owner = await runClaude(box, 'go', { args, turns });
  assert.equal(continuations(owner), 10);
  assert.match(owner.stdout, /paused after 10/);
  // Claude Code shows such feedback to the user as a problem.
  assert.doesNotMatch(owner.sent, /Stop hook (feedback|blocking)/);
  assert.equal(modes(box)[0].session, owner.sessionId);
  const other = await runClaude(box, 'something else');
  assert.equal(other.from('main').length, 1);
  assert.doesNotMatch(other.sent, /migrate/);
});

test('a question stops the turn, the answer resumes the mode, and "mode stop" cancels it', async () => {
  const box = projectWith('persistent-mode');
  const first = await runClaude(box, 'go', { args, turns: [START, 'Which database?'] });
  assert.equal(continuations(first), 0);
  const turns = ['Noted.', modeCommand('stop')];
  assert.equal(
    continuations(await runClaude(box, 'Postgres', { args: [...args, '--resume', first.sessionId], turns })),
    1,
  );
  assert.deepEqual(modes(box), []);
});

test('after a crash only the resumed session carries on, until the model is done', async () => {
  const box = projectWith('persistent-mode');
  const crashed = await runClaude(box, 'go', { args, turns: [START, bash('kill -9 "$CLAUDE_PID"')] });
  assert.equal(crashed.status, null);
  assert.equal(continuations(await runClaude(box, 'a new session')), 0);
  const turns = ['Back again.', 'Finished.\n[mode done]'];
  assert.equal(
    continuations(await runClaude(box, 'go on', { args: ['--resume', crashed.sessionId], turns })),
    1,
  );
  assert.deepEqual(modes(box), []);
});

test('a mode that is started in a terminal belongs to the open session at once', async () => {
  const box = projectWith('persistent-mode');
  let owner;
  const startInTerminal = () => {
    box.cli(['mode', 'start', 'migrate']);
    owner = modes(box)[0].session;
    return 'One step done.';
  };
  const run = await runClaude(box, 'go', { turns: [startInTerminal, '[mode done]'] });
  assert.deepEqual([owner, continuations(run)], [run.sessionId, 1]);
});

test('the oldest Claude Code that we test keeps to the same limit', async () => {
  const turns = [START, ...Array.from({ length: 20 }, () => ['Still at it.', bash('true')]).flat()];
  const run = await runClaude(projectWith('persistent-mode'), 'go', { args, turns, old: true });
  assert.equal(continuations(run), 10);
  assert.match(run.sent, /Stop hook (feedback|blocking)/);
});
