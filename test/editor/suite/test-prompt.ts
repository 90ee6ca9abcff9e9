import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { env, Selection, window } from 'vscode';
import {
  answerTo,
  execute,
  onDisk,
  open,
  rangeOf,
  replace,
  SOURCE,
  TABLE,
  uriOf,
  willChoose,
} from '../support/editing';
import { eventually, found, test } from '../support/runner';
import { answers, widgets } from '../support/widgets';

const PASTE = 'Here is the log:\n```\ntriage failed\n```\nNow ship-it to staging';

const promptEditor = () =>
  found(() => window.visibleTextEditors.find(({ document }) => document.languageId === 'oma-prompt'));

const marksAre = (won, lost, ignored) =>
  eventually(() => assert.deepEqual(Object.values(widgets.marks), [won, lost, ignored]));

const lensesShow = (document, pattern) =>
  eventually(async () => {
    const lenses = await execute('vscode.executeCodeLensProvider', document.uri, 20);
    assert.match(
      lenses.map(({ range, command }) => `${range.start.line} ${command.title}`).join('\n'),
      pattern,
    );
  });

test('Test Prompt shows the winner, its words and why the others lost, as the prompt changes', async () => {
  await open(TABLE);
  await answerTo('ship-it', /No suggestion[^]*\/team:ship needs one of the hints/);
  await answerTo(
    'ship-it to prod and run triage',
    /^.*Suggests \/team:ship matched "ship-it" with the hint "prod"\n.*\/team:triage outranked/,
  );
});

test("a table's text is not drawn as an icon", async () => {
  await replace(await open(TABLE), '"/team:standup"', '"/team:$(zap)"');
  await answerTo('start the standup', /\/team:\\\$\(zap\) skipped as invalid/);
});

test('choosing a row jumps to the trigger', async () => {
  await open('shop/.claude/commands/team/ship.md');
  await answerTo('start the standup', /Suggests \/team:standup/);
  await eventually(async () => {
    await execute('workbench.action.acceptSelectedQuickOpenItem');
    const { document, selection } = window.activeTextEditor;
    assert.equal(document.uri.path, uriOf(TABLE).path);
    assert.match(document.getText(selection), /^"?standup"?$/);
  });
});

test("it takes the selection, and uses the table of the file's own project", async () => {
  const editor = await open(SOURCE);
  const { start, end } = rangeOf(editor.document, 'invoice-run');
  editor.selection = new Selection(start, end);
  await execute('omaTriggers.testPrompt');
  assert.equal(widgets.picks[0].value, 'invoice-run');
  await answerTo('invoice-run', /Suggests \/billing:invoices/);
  assert.match(widgets.picks[0].items[0].label, /Until "compile"/);
});

test('with several projects and no file open, it asks which', async () => {
  await found(() => !window.activeTextEditor);
  willChoose(/shop/);
  await answerTo('start the standup', /Suggests \/team:standup/);
});

test('a paste of several lines moves to an editor, which marks what matched and what was ignored', async () => {
  await open(TABLE);
  await env.clipboard.writeText(PASTE);
  await execute('omaTriggers.testPrompt');
  widgets.picks[0].value = PASTE.replaceAll('\n', ' ');
  const editor = await promptEditor();
  assert.equal(editor.document.getText(), PASTE);
  await lensesShow(
    editor.document,
    /^0 .*Suggests \/team:ship[^]*\n2 .*\/team:triage: .*code block[^]*\n4 .*\/team:ship: matched/,
  );
  await marksAre(['ship-it', 'staging'], ['triage'], ['```\ntriage failed\n```']);
  await replace(editor, ' to staging', '');
  await marksAre([], ['ship-it', 'triage'], ['```\ntriage failed\n```']);
  await lensesShow(editor.document, /^0 .*No suggestion/);
});

test("Save as Test offers today's result, then the case's own, and no personal trigger", async () => {
  const personal = uriOf('shop/.omao/triggers.local.json').fsPath;
  writeFileSync(personal, '{ "triggers": [{ "keywords": ["my-notes"], "command": "/me:notes" }] }');
  await open(TABLE);
  await answerTo('open my-notes', /Suggests \/me:notes/);
  const pick = await answerTo('start the standup', /Suggests \/team:standup/);
  let offered;
  answers.push((items) => void (offered = items.map(({ label }) => label)));
  await pick.items.find(({ label }) => label.includes('Save as Test')).run();
  rmSync(personal);
  assert.deepEqual(offered.slice(0, 3), ['/team:standup', '/team:triage', 'No suggestion']);
  assert.ok(!offered.includes('/me:notes'));
});

test('Save as Test adds a case with the chosen result, and keeps the others', async () => {
  const before = onDisk('shop/.omao/triggers.test.yaml');
  await execute('omaTriggers.testPrompt', { prompt: PASTE, uri: uriOf(TABLE).toString() });
  willChoose(/\/team:ship/);
  await execute('omaTriggers.saveAsTest', (await promptEditor()).document.uri);
  const after = onDisk('shop/.omao/triggers.test.yaml');
  assert.ok(after.startsWith(before));
  assert.match(after.slice(before.length), /Now ship-it to staging[^]*expect: "?\/team:ship/);
});
