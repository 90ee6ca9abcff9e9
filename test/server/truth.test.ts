/** The editor's picture follows the disk, and says so where the hook would answer otherwise. */
import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { URI } from 'vscode-uri';
import {
  CreateTable,
  GetTable,
  GetTestChoices,
  ListProjects,
  RunTests,
  SaveTest,
  TestPrompt,
} from '../../server/protocol';
import { sandbox, writeFiles } from '../support/sandbox';
import { startEditor, TABLE } from './editor';

const TESTS = '.omao/triggers.test.yaml';
const entry = (id, more = '') => `  - id: ${id}\n    keywords: [${id}-now]\n    command: /p:${id}\n${more}`;
const source = (...entries) => `version: 2\nplugin: p\ntriggers:\n${entries.join('')}`;
const table = (...words) => ({
  triggers: words.map((word) => ({ keywords: [`${word}-now`], command: `/${word}` })),
});

async function statesIn(editor) {
  const { layers } = await editor.request(GetTable, {});
  return layers[0].entries.map(({ name, state, note = '' }) =>
    `${name} ${state} ${note.split('\n')[0]}`.trim(),
  );
}

test('the tab of a file that is gone counts only if it has edits', async (t) => {
  const text = source(entry('page'));
  const editor = await startEditor(t, {
    'old.oma.yaml': text,
    '.gitignore': 'ignored.*',
    'ignored.oma.yaml': source(entry('spare')),
  });
  editor.type('old.oma.yaml');
  editor.type('ignored.oma.yaml');
  assert.equal((await statesIn(editor)).length, 2);
  renameSync(join(editor.root, 'old.oma.yaml'), join(editor.root, 'renamed.oma.yaml'));
  rmSync(join(editor.root, 'ignored.oma.yaml'));
  editor.noticed(
    ['old.oma.yaml', 'deleted'],
    ['renamed.oma.yaml', 'created'],
    ['ignored.oma.yaml', 'deleted'],
  );
  assert.equal((await statesIn(editor)).length, 1);

  editor.type('old.oma.yaml', `${text}# edited\n`);
  await editor.findings('renamed.oma.yaml', 'schema', 'duplicate-keyword');
  editor.type('old.oma.yaml', text);
  await editor.findings('renamed.oma.yaml');
});

test('nor does such a tab count after the server is restarted', async (t) => {
  const box = sandbox({ 'renamed.oma.yaml': source(entry('page')) });
  const unedited = [URI.file(join(box.root, 'old.oma.yaml')).toString()];
  const editor = await startEditor(t, {}, { box, initializationOptions: { unedited } });
  editor.type('old.oma.yaml', source(entry('page')));
  assert.equal((await statesIn(editor)).length, 1);
  editor.type('old.oma.yaml', source(entry('page'), entry('more')));
  assert.equal((await statesIn(editor)).length, 3);
});

test("the user's own files make no project for a command to write into", async (t) => {
  const editor = await startEditor(t, { [TABLE]: table('team') });
  const files = {
    'oma-triggers/triggers.json': table('mine'),
    'skills/notes/SKILL.md': '---\ndescription: Keeps notes.\n---\n',
    'plugins/cache/m/p/1/p.oma.yaml': source(entry('page')),
  };
  writeFiles(editor.config, files);
  for (const path of Object.keys(files)) {
    const { uri } = editor.type(join(editor.config, path)).textDocument;
    assert.deepEqual(
      (await editor.request(ListProjects)).map(({ root }) => root),
      [editor.uriOf('.')],
    );
    assert.equal((await editor.request(TestPrompt, { uri, prompt: 'mine-now' })).project, undefined);
    await assert.rejects(editor.request(CreateTable, { uri }), /Open a project folder/);
  }
});

test('a preview of the user table says when the hook reads the saved one', async (t) => {
  const editor = await startEditor(t);
  writeFiles(editor.config, { 'oma-triggers/triggers.json': table('old') });
  const path = join(editor.config, 'oma-triggers/triggers.json');
  const { uri } = editor.type(path, table('new')).textDocument;
  const { command, note } = await editor.request(TestPrompt, { uri, prompt: 'new-now' });
  assert.deepEqual([command, note], ['/new', 'Until you save, the hook suggests nothing.']);
  const { contents } = await editor.ask('hover', path, editor.textOf(path).replace('new-now', 'ne‸w-now'));
  assert.match(contents.value, /^⚠ \*\*Until you save/);

  writeFiles(editor.config, { 'oma-triggers/triggers.json': table('new') });
  editor.notify('textDocument/didSave', { textDocument: { uri } });
  assert.equal((await editor.request(TestPrompt, { uri, prompt: 'new-now' })).note, undefined);
});

test("a pair's finding is shown on both sides, and each side's fix changes that side", async (t) => {
  const editor = await startEditor(t, {
    'a.oma.yaml': source(entry('one')),
    'b.oma.yaml': source(entry('two')),
  });
  editor.type('a.oma.yaml', source(entry('one')).replace('[one-now]', '[one-now, two-now]'));
  await editor.findings('b.oma.yaml', 'duplicate-keyword');
  const [{ range }] = await editor.findings('a.oma.yaml', 'duplicate-keyword');
  const textDocument = { uri: editor.uriOf('a.oma.yaml') };
  const [fix] = await editor.request('textDocument/codeAction', {
    textDocument,
    range,
    context: { diagnostics: [] },
  });
  editor.apply(fix.edit);
  assert.equal(editor.textOf('a.oma.yaml'), source(entry('one')));
  await editor.findings('b.oma.yaml');
});

test('each answer says first that the hook reads an uncompiled table', async (t) => {
  const editor = await startEditor(t, {
    'p.oma.yaml': source(entry('page'), entry('backup'), entry('rotate')),
    [TESTS]: {
      cases: [
        { prompt: 'page-now', expect: null },
        { prompt: 'rotate-now', expect: '/p:rotate' },
      ],
    },
  });
  assert.equal(editor.cli(['compile']).status, 0);
  const changed = source(
    entry('page', '    context_required: [urgent]\n'),
    entry('backup', '    context_hint: [db]\n'),
  );
  editor.write({ 'p.oma.yaml': changed });
  editor.noticed([TABLE, 'created'], ['p.oma.yaml', 'changed']);

  const { contents } = await editor.ask('hover', 'p.oma.yaml', changed.replace('page-now', 'pa‸ge-now'));
  assert.match(
    contents.value,
    /^⚠ \*\*Until "compile" is run, the hook suggests \/p:page\\?\.\*\* For: `page-now`\n/,
  );
  const { results } = await editor.request(RunTests, {});
  assert.deepEqual(
    results.map(({ passed, message }) => [passed, message.slice(0, 53)]),
    [
      [true, 'Until "compile" is run, the hook suggests /p:page. /p'],
      [false, 'Until "compile" is run, the hook suggests /p:rotate. '],
    ],
  );
  assert.deepEqual(await statesIn(editor), [
    '/p:page uncompiled The hook will see this once "compile" is run.',
    '/p:backup outgoing Until "compile" is run, the hook still fires this.',
    '/p:rotate outgoing Until "compile" is run, the hook still fires this.',
  ]);
});

test('each answer says that the hook reads the saved table, until it is saved', async (t) => {
  const editor = await startEditor(t, { [TABLE]: table('old', 'same') });
  const noteOn = async (prompt) => (await editor.request(TestPrompt, { prompt })).note;
  editor.type(TABLE, table('new', 'same'));
  assert.equal(await noteOn('old-now'), 'Until you save, the hook suggests /old.');
  assert.equal(await noteOn('new-now'), 'Until you save, the hook suggests nothing.');
  assert.equal(await noteOn('same-now'), undefined);
  assert.deepEqual(await statesIn(editor), [
    '/new unsaved The hook will see this once you save.',
    '/same active',
    '/old outgoing Until you save, the hook still fires this.',
  ]);
  editor.type(TABLE, '{"triggers": [');
  assert.equal((await editor.request(GetTable, {})).fault.isSaved, false);

  editor.type(TABLE, table('new', 'same'));
  editor.write({ [TABLE]: table('new', 'same') });
  editor.notify('textDocument/didSave', { textDocument: { uri: editor.uriOf(TABLE) } });
  assert.equal(await noteOn('old-now'), undefined);
  assert.deepEqual(await statesIn(editor), ['/new active', '/same active']);
});

test('a failed case leads with why its own command lost', async (t) => {
  const cases = ['one-now, two-now', 'one-now'].map((prompt) => ({ prompt, expect: '/two' }));
  const editor = await startEditor(t, { [TABLE]: table('one', 'two'), [TESTS]: { cases } });
  const { results } = await editor.request(RunTests, {});
  assert.match(results[0].message, /^\/two: outranked by \/one/);
  assert.match(results[1].message, /^No keyword of \/two/);
});

test('Save as Test offers first what passes, and keeps one case for a prompt', async (t) => {
  const personal = { triggers: [{ keywords: ['one-now'], command: '/mine' }] };
  const editor = await startEditor(t, {
    [TABLE]: table('one', 'two'),
    '.omao/triggers.local.json': personal,
  });
  const prompt = 'one-now';
  const { choices } = await editor.request(GetTestChoices, { prompt });
  assert.deepEqual(choices.slice(0, 3), ['/one', null, '/two']);
  assert.ok(!choices.includes('/mine'));
  for (const expect of ['/one', '/one', '/two']) await editor.request(SaveTest, { prompt, expect });
  assert.equal(
    readFileSync(join(editor.root, TESTS), 'utf8'),
    'cases:\n  - prompt: "one-now"\n    expect: "/two"\n',
  );
  assert.equal((await editor.request(GetTestChoices, { prompt })).saved, '/two');
});
