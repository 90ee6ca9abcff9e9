import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { extensions, Selection } from 'vscode';
import { execute, extension, open, rangeOf, replace, SOURCE, TABLE } from '../support/editing';
import { eventually, setting, test } from '../support/runner';

test("the grammars add to this editor's own for YAML and JSON", () => {
  const grammars = ['vscode.yaml', 'vscode.json']
    .map((id) => extensions.getExtension(id))
    .flatMap(({ extensionPath, packageJSON }) =>
      packageJSON.contributes.grammars.flatMap(({ path }) => ['--grammar', join(extensionPath, path)]),
    );
  const program = 'node_modules/vscode-tmgrammar-test/dist/unit.js';
  const args = [
    program,
    '--config',
    join(extension.extensionPath, 'package.json'),
    ...grammars,
    'test/editor/grammar/*',
  ];
  const { status, stdout, stderr } = spawnSync(setting.node, args, {
    cwd: setting.repository,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
});

async function cursorAfter(editor, text) {
  const { end } = rangeOf(editor.document, text);
  editor.selection = new Selection(end, end);
}

test('YAML keeps its comments and indentation', async () => {
  const editor = await open(SOURCE);
  const shows = (text) => assert.ok(editor.document.getText().includes(text), editor.document.getText());
  assert.equal(editor.document.languageId, 'oma-yaml');
  await cursorAfter(editor, 'plugin: billing');
  await execute('editor.action.commentLine');
  await eventually(() => shows('# plugin: billing'));
  for (const [line, indent] of [
    ['triggers:', '  '],
    ['- id: ledger', '    '],
    ['priority: 3', '    '],
  ]) {
    // Until VS Code has coloured a line, it only copies that line's indentation.
    await eventually(async () => {
      await execute('workbench.action.files.revert');
      await cursorAfter(editor, line);
      await execute('type', { text: '\n' });
      await execute('type', { text: '#' });
      shows(`${line}\n${indent}#\n`);
    });
  }
});

test('JSON keeps Format Document', async () => {
  const editor = await open(TABLE);
  assert.equal(editor.document.languageId, 'oma-json');
  await replace(editor, '      "priority": 5', '"priority":5');
  await execute('editor.action.formatDocument');
  await eventually(() => assert.match(editor.document.getText(), /\n {6}"priority": 5\n/));
});
