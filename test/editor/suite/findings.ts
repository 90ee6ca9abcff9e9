import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigurationTarget, languages, window, workspace } from 'vscode';
import {
  execute,
  extension,
  finding,
  noFinding,
  onDisk,
  open,
  replace,
  SOURCE,
  TABLE,
  uriOf,
} from '../support/editing';
import { eventually, found, test } from '../support/runner';

async function applyFix(uri, rule, title) {
  const action = await found(async () => {
    const { range } = await finding(uri, rule);
    const actions = await execute('vscode.executeCodeActionProvider', uri, range, 'quickfix', 20);
    return actions.find((candidate) => title.test(candidate.title));
  });
  if (action.edit) assert.ok(await workspace.applyEdit(action.edit));
  if (action.command) await execute(action.command.command, ...action.command.arguments);
}

for (const [format, path, duplicate] of [
  ['JSON', TABLE, 'triage'],
  ['YAML', SOURCE, 'ledger-close'],
]) {
  test(`${format}: a duplicate keyword, a priority tie and an unguarded platform-bootstrap are underlined`, async () => {
    const { document } = await open(path);
    const underlined = async (rule) => document.getText((await finding(document.uri, rule)).range);
    assert.match(await underlined('duplicate-keyword'), new RegExp(`^"?${duplicate}"?$`));
    assert.match(await underlined('priority-tie'), /\d$/);
    assert.match(await underlined('sensitive-without-hints'), /platform|cluster/);
  });

  test(`${format}: quick fixes remove the duplicate and the tie, and keep the other lines`, async () => {
    const { document } = await open(path);
    await applyFix(document.uri, 'duplicate-keyword', /^Remove/);
    await noFinding(document.uri, 'duplicate-keyword');
    await applyFix(document.uri, 'priority-tie', /priority.*\d/i);
    await noFinding(document.uri, 'priority-tie');
    const before = onDisk(path).split('\n');
    assert.equal(
      document
        .getText()
        .split('\n')
        .filter((line, index) => line !== before[index]).length,
      2,
    );
  });
}

test('findings follow unsaved edits, and a broken file gets one finding', async () => {
  const editor = await open(TABLE);
  await replace(editor, '"priority": 5', '"priorty": 5');
  assert.match((await finding(editor.document.uri, 'schema')).message, /"priority"/);
  await replace(editor, '"priorty": 5', '"priority" 5');
  await finding(editor.document.uri, 'syntax');
  assert.deepEqual(
    new Set(languages.getDiagnostics(editor.document.uri).map(({ source }) => source)),
    new Set(['oma-triggers']),
  );
});

test("a finding's link opens the rule reference, which has its heading", async () => {
  const { target } = (await finding(uriOf(TABLE), 'priority-tie')).code;
  await execute(target.path, ...JSON.parse(target.query));
  await found(() =>
    window.tabGroups.all.some(({ tabs }) => tabs.some(({ label }) => label.includes('rules.md'))),
  );
  assert.match(
    readFileSync(join(extension.extensionPath, 'docs/rules.md'), 'utf8'),
    /^#+ `?priority-tie`?$/m,
  );
});

test('a rule can be turned off', async () => {
  const { document } = await open(TABLE);
  await applyFix(document.uri, 'priority-tie', /off/i);
  await noFinding(document.uri, 'priority-tie');
  await (await open('shop/.omao/oma-triggers.json')).document.save();
  assert.deepEqual(JSON.parse(onDisk('shop/.omao/oma-triggers.json')).rules, { 'priority-tie': 'off' });
  await execute('workbench.action.closeAllEditors');
  await workspace.fs.delete(uriOf('shop/.omao/oma-triggers.json'));
});

test('Fix All works on demand and on save', async () => {
  const editor = await open(TABLE);
  const original = editor.document.getText();
  const repeatKeyword = () => replace(editor, '"ship-it", ', '"ship-it", "ship-it", ');
  await repeatKeyword();
  await eventually(async () => {
    await execute('omaTriggers.fixAll');
    assert.equal(editor.document.getText(), original);
  });
  const onSave = (actions) =>
    workspace.getConfiguration('editor').update('codeActionsOnSave', actions, ConfigurationTarget.Global);
  await onSave({ 'source.fixAll.omaTriggers': 'explicit' });
  await repeatKeyword();
  await execute('workbench.action.files.save');
  await onSave(undefined);
  assert.equal(onDisk(TABLE), original);
});

test('a file that another program creates and deletes is followed', async () => {
  const uri = uriOf('shop/.omao/triggers.local.json');
  writeFileSync(uri.fsPath, '{ "triggers": [{ "keywords": ["mine"], "command": "/x; rm" }] }');
  await finding(uri, 'unsafe-command');
  rmSync(uri.fsPath);
  await noFinding(uri, 'unsafe-command');
});
