import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as protocol from '../../server/protocol';
import { sandbox, writeFiles } from '../support/sandbox';
import { startEditor, TABLE } from './editor';

const TESTS = '.omao/triggers.test.yaml';
const SOURCE = 'version: 1\nplugin: alpha\ntriggers:\n  - {id: docs, keywords: [docsync], command: /docs}\n';

test('Create Table writes a table that the next request sees', async (t) => {
  const editor = await startEditor(t);
  const hasTable = async () => (await editor.request(protocol.ListProjects))[0].hasTable;
  assert.equal(await hasTable(), false);
  assert.equal((await editor.request(protocol.CreateTable, {})).uri, editor.uriOf(TABLE));
  assert.equal(await hasTable(), true);

  const empty = await startEditor(t, {}, { folders: [] });
  await assert.rejects(empty.request(protocol.CreateTable, {}), /Open a project folder first/);
});

test('the effective table marks each entry, and Compile makes a source live', async (t) => {
  const editor = await startEditor(t, {
    'a.oma.yaml': SOURCE,
    [TABLE]: {
      triggers: [
        { keywords: ['ops-mode', 'autopilot'], command: '/ops' },
        { keywords: ['run ops-mode'], command: '/never' },
        { keywords: ['broken'] },
      ],
    },
  });
  const entries = async () =>
    (await editor.request(protocol.GetTable, {})).layers.flatMap((layer) => layer.entries);
  const byName = Object.fromEntries((await entries()).map((entry) => [entry.name, entry]));
  assert.deepEqual(
    ['/ops', '/never', 'broken', '/docs', '/oma:autopilot', '/oma:agenticops'].map(
      (name) => byName[name].state,
    ),
    ['active', 'unreachable', 'invalid', 'uncompiled', 'overridden', 'active'],
  );
  assert.match(byName['/never'].note, /outranked by \/ops/);
  assert.match(byName['/oma:agenticops'].note, /has taken "ops-mode"/);
  assert.equal(byName['/docs'].location.uri, editor.uriOf('a.oma.yaml'));

  editor.write({ [TABLE]: { triggers: [] } });
  assert.equal((await editor.request(protocol.Compile, {})).outcome, 'written');
  assert.equal((await entries())[0].state, 'active');
  editor.write({ [TABLE]: editor.read(TABLE).replace('docsync', 'by-hand') });
  assert.equal((await editor.request(protocol.Compile, {})).outcome, 'needs-force');
  assert.equal((await editor.request(protocol.Compile, { force: true })).outcome, 'written');

  editor.type(TABLE, '{\n"triggers": [}');
  assert.equal((await editor.request(protocol.GetTable, {})).fault.location.range.start.line, 1);
});

test('a prompt is saved as a case, on disk or in the open file, and then runs', async (t) => {
  const editor = await startEditor(t, { 'a.oma.yaml': SOURCE });
  const first = await editor.request(protocol.SaveTest, { prompt: 'docsync: now\n#1', expect: null });
  assert.match(editor.textAt(first), /^prompt: \|-\n.*\n.*\n +expect: null$/);
  const saved = editor.read(TESTS);

  editor.type(TESTS, `# unsaved\n${saved}`);
  const second = await editor.request(protocol.SaveTest, { prompt: '안녕', expect: null });
  assert.match(editor.textAt(second), /^prompt: "안녕"/);
  assert.equal(editor.read(TESTS), saved);

  const { cases } = await editor.request(protocol.ListTests, {});
  assert.deepEqual(
    cases.map(({ label }) => label),
    ['docsync: now #1', '안녕'],
  );
  const { results, uncovered } = await editor.request(protocol.RunTests, {});
  assert.deepEqual(
    results.map(({ passed, actual }) => [passed, actual]),
    [
      [false, '/docs'],
      [true, 'no suggestion'],
    ],
  );
  assert.match(results[0].message, /matched "docsync"/);
  assert.deepEqual(uncovered, ['/docs']);
  const chosen = await editor.request(protocol.RunTests, { ids: [cases[1].id] });
  assert.deepEqual(
    chosen.results.map(({ id }) => id),
    [cases[1].id],
  );

  editor.type(TESTS, 'cases: [');
  assert.ok((await editor.request(protocol.ListTests, {})).error);
  await assert.rejects(
    editor.request(protocol.SaveTest, { prompt: 'a', expect: null }),
    /No case can be added/,
  );
});

test('the diff against a branch includes unsaved edits', async (t) => {
  const editor = await startEditor(t, { 'a.oma.yaml': SOURCE });
  const identity = ['-c', 'user.name=a', '-c', 'user.email=a@example.com'];
  for (const command of ['init -b main', 'add .', 'commit -m first', 'branch other']) {
    assert.equal(editor.run('git', [...identity, ...command.split(' ')]).status, 0);
  }
  assert.deepEqual(await editor.request(protocol.ListBranches, {}), ['main', 'other']);
  editor.type('a.oma.yaml', SOURCE.replace('/docs', '/sync'));
  assert.match(
    (await editor.request(protocol.Diff, { base: 'main' })).markdown,
    /`\/docs` → `\/sync`\n.*`docsync`/,
  );
  await assert.rejects(editor.request(protocol.Diff, { base: 'absent' }), /no revision "absent"/);
});

test('Replay reads the history of this project', async (t) => {
  const editor = await startEditor(t, { 'a.oma.yaml': SOURCE });
  const entry = { display: 'docsync the handbook', project: editor.root };
  writeFiles(editor.config, { 'history.jsonl': `${JSON.stringify(entry)}\n` });
  assert.match((await editor.request(protocol.Replay, {})).markdown, /\/docs[^]*docsync the handbook/);
});

test('nothing runs git until the workspace is trusted', { skip: process.platform === 'win32' }, async (t) => {
  const box = sandbox({
    '.omao/triggers.local.json': { triggers: [] },
    [TESTS]: 'cases: [{prompt: hello, expect: null}]',
    'bin/git': '#!/bin/sh\n: > "$HOME/ran"\n',
  });
  chmodSync(join(box.root, 'bin/git'), 0o755);
  box.env.PATH = join(box.root, 'bin');
  writeFiles(box.config, { 'history.jsonl': `${JSON.stringify({ display: 'hi', project: box.root })}\n` });
  const editor = await startEditor(t, {}, { box, initializationOptions: { trusted: false } });
  for (const type of [protocol.ListBranches, protocol.Diff]) {
    await assert.rejects(editor.request(type, { base: 'HEAD' }), /trusted workspace/);
  }
  for (const type of [protocol.RunTests, protocol.Replay, protocol.Compile]) await editor.request(type, {});
  assert.equal(existsSync(join(box.home, 'ran')), false);

  editor.notify(protocol.TrustGranted, {});
  await editor.request(protocol.ListBranches, {});
  assert.equal(existsSync(join(box.home, 'ran')), true);
});

test('a malformed request fails alone', async (t) => {
  const editor = await startEditor(t);
  await assert.rejects(editor.request(protocol.TestPrompt, {}));
  assert.equal(await editor.request('textDocument/hover', {}), null);
  assert.equal(editor.errors.splice(0).length, 2);
  assert.equal(
    (await editor.request(protocol.TestPrompt, { prompt: 'ops-mode' })).command,
    '/oma:agenticops',
  );
});

test('of many triggers with one keyword, only the first is active', async (t) => {
  const triggers = Array.from({ length: 300 }, (_, index) => ({
    keywords: ['docsync'],
    command: `/c${index}`,
  }));
  const editor = await startEditor(t, { [TABLE]: { defaults: false, triggers } });
  const [{ entries }] = (await editor.request(protocol.GetTable, {})).layers;
  assert.deepEqual(
    entries.filter(({ state }) => state !== 'unreachable').map(({ name }) => name),
    ['/c0'],
  );
});
