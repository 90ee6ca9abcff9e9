import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { applyEdits } from '../../core/edit/text-edit';
import { editBetween } from '../../core/edit/text-edit';
import { startEditor, TABLE } from './editor';

const CONFIG = '.omao/oma-triggers.json';
const MISSPELT = '{\r\n\t"triggers": [{"keywords": ["🚀 docsync"], "command": "/docs", "prio‸rty": 1}]\r\n}';

function actionsAt(editor, path, content, only?) {
  const { textDocument, position } = editor.type(path, content);
  const context = { diagnostics: [], only };
  return editor.request('textDocument/codeAction', {
    textDocument,
    range: { start: position, end: position },
    context,
  });
}

test('a quick fix changes only its own text, for editors old and new', async (t) => {
  for (const options of [{}, { capabilities: {} }]) {
    const editor = await startEditor(t, { [TABLE]: '{}' }, options);
    const [action] = await actionsAt(editor, TABLE, MISSPELT);
    assert.deepEqual(
      [action.kind, action.isPreferred, action.diagnostics[0].code],
      ['quickfix', true, 'schema'],
    );
    editor.apply(action.edit);
    assert.equal(editor.textOf(TABLE), MISSPELT.replace('prio‸rty', 'priority'));
    assert.deepEqual(await actionsAt(editor, TABLE, `‸${MISSPELT.replace('‸', '')}`), []);
  }
});

test('turning a rule off creates the config, or adds to it', async (t) => {
  const existing = '{\n\t"sensitiveCommands": ["/x"] // ours\n}\n';
  // Neovim can create files, but does not declare `documentChanges`.
  const capabilities = { workspace: { workspaceEdit: { resourceOperations: ['create'] } } };
  for (const files of [{}, { [CONFIG]: existing }]) {
    const editor = await startEditor(t, { ...files, [TABLE]: '{}' }, { capabilities });
    const action = (await actionsAt(editor, TABLE, MISSPELT)).at(-1);
    assert.equal(action.title, 'Turn off schema in this project');
    await editor.findings(TABLE, 'schema');
    editor.apply(action.edit);
    await editor.findings(TABLE);
    assert.equal(editor.textOf(CONFIG).includes('// ours'), CONFIG in files);
  }
});

test('nothing is offered that would overwrite a broken config, or that the editor cannot do', async (t) => {
  for (const [files, options] of [
    [{ [CONFIG]: '{"rules": ' }],
    [{ [CONFIG]: Buffer.from([0xff]) }],
    [{}, { capabilities: {} }],
  ]) {
    const editor = await startEditor(t, { ...files, [TABLE]: '{}' }, options);
    const actions = await actionsAt(editor, TABLE, MISSPELT);
    assert.deepEqual(
      actions.filter(({ title }) => title.startsWith('Turn off')),
      [],
    );
  }
});

test('fix-all makes the safe fixes of this file alone, and only when asked for', async (t) => {
  const before =
    '{"triggers": [\n{"keywords": ["docsync", "docsync"], "command": "/docs", "priorty": 1},\n]}';
  const editor = await startEditor(t, { '.omao/triggers.local.json': '{"triggers": [],}' });
  assert.deepEqual(await actionsAt(editor, TABLE, before), []);
  const [action, ...others] = await actionsAt(editor, TABLE, before, ['source.fixAll']);
  assert.deepEqual(
    [action.kind, action.edit.documentChanges.length, others],
    ['source.fixAll.omaTriggers', 1, []],
  );
  editor.apply(action.edit);
  assert.equal(editor.textOf(TABLE), before.replace(', "docsync"', '').replace('},', '}'));
});

test('the edit between two texts gives the second, and splits no line', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '😀', '\n', '\r\n') });
  const property = fc.property(text, text, (before, after) => {
    const edit = editBetween(before, after);
    assert.equal(applyEdits(before, [edit]), after);
    for (const offset of [edit.start, edit.end])
      assert.ok([0, before.length].includes(offset) || before[offset - 1] === '\n');
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
