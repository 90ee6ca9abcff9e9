import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { window } from 'vscode';
import {
  answerTo,
  execute,
  onDisk,
  open,
  rangeOf,
  replace,
  reportShows,
  SOURCE,
  TABLE,
  uriOf,
  viewShows,
  willChoose,
} from '../support/editing';
import { eventually, setting, test } from '../support/runner';
import { widgets } from '../support/widgets';

const COMPILED = 'billing/.omao/triggers.json';

test('Review Trigger Changes compares with the chosen branch', async () => {
  await open(TABLE);
  willChoose(/main/);
  await execute('omaTriggers.reviewChanges');
  await reportShows('shop: Trigger Changes', /roll-out/);
});

test("Replay runs the table over the user's past prompts", async () => {
  const entry = {
    display: 'start the standup',
    pastedContents: {},
    timestamp: 1,
    project: uriOf('shop').fsPath,
    sessionId: 'a',
  };
  mkdirSync(setting.config, { recursive: true });
  writeFileSync(join(setting.config, 'history.jsonl'), `${JSON.stringify(entry)}\n`);
  await open(TABLE);
  await execute('omaTriggers.replay');
  await reportShows('shop: Replay', /\/team:standup/);
});

test('Compile saves the sources first, and an entry leads back to its source', async () => {
  await replace(await open(SOURCE), '"reconcile", "ledger-close"', '"reconcile", "true-up"');
  await execute('omaTriggers.compile');
  assert.match(onDisk(COMPILED), /true-up/);
  const { document } = await open(COMPILED);
  await eventually(async () => {
    const [target] = await execute(
      'vscode.executeDefinitionProvider',
      document.uri,
      rangeOf(document, 'true-up').start,
    );
    assert.equal((target.targetUri ?? target.uri).path, uriOf(SOURCE).path);
  });
});

test('Compile asks before it overwrites an entry that was edited by hand', async () => {
  await replace(await open(COMPILED), 'true-up', 'by-hand');
  await execute('omaTriggers.compile');
  assert.match(onDisk(COMPILED), /by-hand/);
  willChoose(/Overwrite/);
  await execute('omaTriggers.compile');
  assert.doesNotMatch(onDisk(COMPILED), /by-hand/);
});

test('Compile asks before a sensitive command loses its guard, and then says so in one line', async () => {
  const before = onDisk(COMPILED);
  await replace(await open(SOURCE), '"fresh-platform"', '"platform-bootstrap"');
  await execute('omaTriggers.compile');
  assert.match(widgets.messages.at(-1).detail, /^The guard of \/oma:platform-bootstrap is weakened/);
  assert.equal(onDisk(COMPILED), before);
  willChoose(/Compile/);
  willChoose(/Show Details/);
  await execute('omaTriggers.compile');
  assert.match(widgets.messages.at(-1).text, /^.*Risks: 1\.$/);
  await reportShows('billing: Compile', /### Risks/);
});

test('Create Table asks which folder is meant', async () => {
  willChoose(/plain/);
  await execute('omaTriggers.createTable');
  assert.equal(window.activeTextEditor.document.uri.path, uriOf('plain/.omao/triggers.json').path);
  await viewShows('table', /^plain$/m);
});

test('after a restart of the server, everything still answers', async () => {
  await open(TABLE);
  await execute('omaTriggers.restartServer');
  await answerTo('start the standup', /Suggests \/team:standup/);
  await replace(await open(TABLE), '"standup"', '"daily-sync"');
  await viewShows('table', /daily-sync/);
  assert.deepEqual(widgets.messages, []);
});
