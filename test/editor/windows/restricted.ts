import assert from 'node:assert/strict';
import { workspace } from 'vscode';
import { answerTo, execute, finding, open, TABLE } from '../support/editing';
import { test } from '../support/runner';
import { widgets } from '../support/widgets';

export { run } from '../support/runner';

test('findings and Test Prompt work in Restricted Mode', async () => {
  assert.equal(workspace.isTrusted, false);
  await finding((await open(TABLE)).document.uri, 'duplicate-keyword');
  await answerTo('start the standup', /Suggests \/team:standup/);
});

test('Review Trigger Changes asks for trust', async () => {
  await execute('omaTriggers.reviewChanges');
  assert.deepEqual(
    widgets.messages.map(({ choices }) => choices),
    [['Manage Workspace Trust']],
  );
});
