import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { answerTo, execute, extension, finding, hoverAt, open, SOURCE, TABLE } from '../support/editing';
import { eventually, setting, test } from '../support/runner';
import { widgets } from '../support/widgets';

export { run } from '../support/runner';

test("an empty window does not start the extension; once started, it silently refreshes another build's hook", async () => {
  assert.equal(extension.isActive, false);
  const other = join(setting.root, 'other-build');
  cpSync(join(extension.extensionPath, 'dist'), other, { recursive: true });
  appendFileSync(join(other, 'hook.js'), '// other build');
  execFileSync(setting.node, [join(other, 'cli.js'), 'register']);
  const doctor = () =>
    execFileSync(setting.node, [join(extension.extensionPath, 'dist/cli.js'), 'doctor'], {
      encoding: 'utf8',
    });
  assert.doesNotMatch(doctor(), /is registered/);
  await extension.activate();
  await eventually(() => assert.match(widgets.statusItems[0].text, /Hook registered/));
  assert.match(doctor(), /is registered/);
  assert.deepEqual(widgets.messages, []);
});

test('Test Prompt answers from the built-in triggers', async () => {
  await answerTo('switch prod to ops-mode', /Suggests \/oma:agenticops/);
});

test('Create Table says that it needs a folder', async () => {
  await execute('omaTriggers.createTable');
  assert.deepEqual(
    widgets.messages.map(({ text }) => text),
    ['Open a folder first.'],
  );
});

test('a table or a source that is opened on its own is checked and previewed', async () => {
  await finding((await open(SOURCE)).document.uri, 'duplicate-keyword');
  const { document } = await open(TABLE);
  await finding(document.uri, 'duplicate-keyword');
  assert.match(await hoverAt(document, 'ship-it'), /staging/);
  await answerTo('start the standup', /Suggests \/team:standup/);
});
