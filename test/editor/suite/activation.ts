import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { commands, extensions, Uri, window, workspace } from 'vscode';
import { execute, extension, finding, open, SOURCE, TABLE, uriOf } from '../support/editing';
import { found, setting, test } from '../support/runner';
import { widgets } from '../support/widgets';

test('the VSIX is under 5 MB', () => {
  const { size } = statSync(setting.vsix);
  assert.ok(size < 5e6, `It has ${size} bytes.`);
});

test('an unrelated workspace does not start the extension, not even with a triggers.json open', async () => {
  const { document } = await open('plain/triggers.json');
  assert.equal(document.languageId, 'json');
  await found(() => extensions.getExtension('vscode.json-language-features').isActive);
  assert.equal(extension.isActive, false);
});

test('adding projects starts it without a word, and files that are not open are checked', async () => {
  workspace.updateWorkspaceFolders(1, 0, { uri: uriOf('shop') }, { uri: uriOf('billing') });
  await finding(uriOf(TABLE), 'duplicate-keyword');
  await finding(uriOf(SOURCE), 'duplicate-keyword');
  assert.deepEqual(widgets.messages, []);
});

test('every command of the manifest exists', async () => {
  const existing = await commands.getCommands();
  const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
  assert.deepEqual(
    declared.filter((command) => !existing.includes(command)),
    [],
  );
});

test('the walkthrough opens', async () => {
  await execute('workbench.action.openWalkthrough', `${extension.id}#start`);
  await found(() => window.tabGroups.activeTabGroup.activeTab);
  const [{ steps }] = extension.packageJSON.contributes.walkthroughs;
  assert.equal(steps.length, 3);
  for (const { media } of steps) await workspace.fs.stat(Uri.joinPath(extension.extensionUri, media.svg));
});
