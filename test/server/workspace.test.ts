import assert from 'node:assert/strict';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { ListProjects, TestPrompt } from '../../server/protocol';
import { sandbox, writeFiles } from '../support/sandbox';
import { startEditor, TABLE, until } from './editor';

const table = (keyword, command = '/docs') => ({ triggers: [{ keywords: [keyword], command }] });
const UNGUARDED = table('docsync', '/platform-bootstrap');
const source = (plugin) =>
  `version: 1\nplugin: ${plugin}\ntriggers:\n  - {id: ${plugin}, keywords: [docsync], command: /${plugin}}\n`;

const projectNames = async (editor) => (await editor.request(ListProjects)).map(({ name }) => name).sort();
const routed = async (editor, path, prompt = 'docsync') =>
  (await editor.request(TestPrompt, { uri: editor.uriOf(path), prompt })).command;
const routes = (editor, command, prompt?) =>
  until(
    () => routed(editor, '.', prompt),
    (found) => found === command,
  );

test('unsaved edits stand in for the file until it is closed', async (t) => {
  const editor = await startEditor(t, { [TABLE]: table('docsync') });
  editor.type(TABLE, table('docsync', '/unsaved'));
  assert.equal(await routed(editor, '.'), '/unsaved');
  editor.write({ [TABLE]: table('docsync', '/outside') });
  editor.noticed([TABLE, 'changed']);
  assert.equal(await routed(editor, '.'), '/unsaved');
  editor.close(TABLE);
  assert.equal(await routed(editor, '.'), '/outside');
});

test('each workspace folder and each nested .omao/ is a project of its own', async (t) => {
  const files = {
    [`one/${TABLE}`]: table('docsync', '/one'),
    [`one/inner/${TABLE}`]: table('docsync', '/inner'),
    [`two/${TABLE}`]: table('docsync', '/two'),
  };
  const editor = await startEditor(t, files, { folders: ['one'] });
  assert.deepEqual(await projectNames(editor), ['inner', 'one']);
  assert.equal(await routed(editor, 'one/inner/src/app.ts'), '/inner');
  assert.equal(await routed(editor, 'one/src/app.ts'), '/one');

  const folder = (path) => [{ uri: editor.uriOf(path), name: path }];
  editor.notify('workspace/didChangeWorkspaceFolders', {
    event: { added: folder('two'), removed: folder('one') },
  });
  assert.deepEqual(await projectNames(editor), ['two']);
});

test('a workspace folder inside another keeps its files to itself', async (t) => {
  const files = { 'a.oma.yaml': source('a'), 'inner/b.oma.yaml': source('b') };
  const editor = await startEditor(t, files, { folders: ['.', 'inner'] });
  assert.deepEqual(
    [await routed(editor, 'a.oma.yaml'), await routed(editor, 'inner/b.oma.yaml')],
    ['/a', '/b'],
  );
  const { triggers } = await editor.request(TestPrompt, {
    uri: editor.uriOf('a.oma.yaml'),
    prompt: 'docsync',
  });
  assert.equal(triggers.length, 1);
});

test('a subfolder of a project uses its table, and shows only its own findings', async (t) => {
  const files = { [TABLE]: UNGUARDED, 'app/b.oma.yaml': '[' };
  const editor = await startEditor(t, files, { folders: ['app'] });
  await editor.findings('app/b.oma.yaml', 'syntax');
  assert.equal(await routed(editor, 'app'), '/platform-bootstrap');
  assert.equal(editor.published.length, 1);
});

test('a file opened with no folder brings its project, until it is closed', async (t) => {
  const editor = await startEditor(t, { [TABLE]: UNGUARDED }, { folders: [] });
  editor.type(TABLE);
  await editor.findings(TABLE, 'sensitive-without-hints');
  editor.close(TABLE);
  await editor.findings(TABLE);
  assert.deepEqual(await projectNames(editor), []);
});

test('a home folder is never walked, even as a git root or a workspace folder', async (t) => {
  const box = sandbox();
  writeFiles(box.home, { '.git/HEAD': '', 'far/a.oma.yaml': '[', 'work/b.oma.yaml': '[', 'c.oma.yaml': '[' });
  const editor = await startEditor(t, {}, { box, folders: [box.home, join(box.home, 'work')] });
  editor.type(join(box.home, 'c.oma.yaml'));
  await editor.findings(join(box.home, 'c.oma.yaml'), 'syntax');
  await editor.findings(join(box.home, 'work/b.oma.yaml'), 'syntax');
  assert.deepEqual([...new Set(editor.published.map(({ uri }) => basename(uri)))].sort(), [
    'b.oma.yaml',
    'c.oma.yaml',
  ]);
});

test('watchers report files and whole folders that come and go', async (t) => {
  const editor = await startEditor(t, { '../elsewhere/a.oma.yaml': '[' });
  await until(
    () => editor.watchers,
    ({ length }) => length > 0,
  );
  renameSync(join(editor.folder, 'elsewhere'), join(editor.root, 'plugins'));
  editor.noticed(['plugins', 'created']);
  await editor.findings('plugins/a.oma.yaml', 'syntax');
  rmSync(join(editor.root, 'plugins'), { recursive: true });
  editor.noticed(['plugins', 'deleted']);
  await editor.findings('plugins/a.oma.yaml');

  editor.write({ [`inner/${TABLE}`]: table('docsync') });
  editor.noticed(['inner', 'created']);
  assert.deepEqual(await projectNames(editor), ['inner', 'project']);
  rmSync(join(editor.root, 'inner/.omao'), { recursive: true });
  editor.noticed(['inner/.omao', 'deleted']);
  assert.deepEqual(await projectNames(editor), ['project']);
});

test('changes on disk are found without watchers too, as is the user config', async (t) => {
  const editor = await startEditor(t, {}, { capabilities: {} });
  await routes(editor, '/oma:agenticops', 'ops-mode');
  editor.write({ [TABLE]: table('docsync') });
  writeFiles(editor.config, { 'oma-triggers/config.json': { defaults: false } });
  await routes(editor, '/docs');
  await routes(editor, null, 'ops-mode');
});

test('documents that are not files on disk are passed over', async (t) => {
  const editor = await startEditor(t, { [TABLE]: table('docsync') });
  for (const uri of [editor.uriOf(TABLE).replace('file:', 'git:'), 'untitled:a.oma.yaml', 'file:not a uri']) {
    assert.equal(await editor.ask('hover', uri, '{"‸triggers": 1'), null);
  }
  assert.equal(await routed(editor, '.'), '/docs');
  assert.deepEqual(editor.published, []);
});

test('a file is the same through a linked root, and keeps the spelling of its URI', async (t) => {
  const box = sandbox({ [TABLE]: table('docsync') });
  symlinkSync(box.root, join(box.folder, 'link'), 'junction');
  const editor = await startEditor(t, {}, { box, folders: ['../link'] });
  const spelling = editor.uriOf(TABLE).replace('.omao', '%2Eomao');
  editor.type(spelling, UNGUARDED);
  await editor.findings(spelling, 'sensitive-without-hints');
  assert.equal(await routed(editor, '../link'), '/platform-bootstrap');
  assert.deepEqual(await projectNames(editor), ['link']);
});
