import assert from 'node:assert/strict';
import { execute, onDisk, open, replace, TABLE, viewShows } from '../support/editing';
import { eventually, found, test } from '../support/runner';
import { widgets } from '../support/widgets';

test('the Triggers view shows each project by layer, and marks what cannot fire', async () => {
  await viewShows('table', /^shop\n {2}.*: 4\n {4}\/team:ship: ship-it, 배포 준비$/m);
  await viewShows('table', /^billing\n.*\n {4}\/billing:invoices: not compiled yet/m);
  const editor = await open(TABLE);
  await replace(editor, '"standup", ', '');
  await replace(editor, '"new-cluster"', '"aidlc"');
  await viewShows('table', /\/team:standup: still fires/);
  await viewShows('table', /\/oma:aidlc-loop: still fires/);
  const saved = onDisk(TABLE);
  await editor.document.save();
  await viewShows('table', /\/team:standup: unreachable[^]*\/oma:aidlc-loop: overridden/);
  await replace(editor, editor.document.getText(), saved);
  await editor.document.save();
});

test('it says when a table cannot be read', async () => {
  await replace(await open(TABLE), '"triggers":', '"triggers"');
  await viewShows('table', /If you save this, nothing will fire/);
});

test('the Test Explorer runs triggers.test.yaml', async () => {
  const [controller] = widgets.controllers;
  await eventually(() =>
    assert.deepEqual(
      [...controller.items].map(([, file]) => [file.label, file.children.size]),
      [['shop', 4]],
    ),
  );
  await viewShows('table', /\/team:standup: standup/);
  await execute('testing.runAll');
  const { outcomes } = await found(() => widgets.runs.find(({ ended }) => ended));
  assert.deepEqual(
    outcomes.map(({ state }) => state),
    ['passed', 'passed', 'failed', 'passed'],
  );
  assert.match(outcomes[2].message.message, /^No keyword of \/team:triage[^]*but got \/team:standup/);
});
