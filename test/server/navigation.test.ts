import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TestPrompt } from '../../server/protocol';
import { startEditor, TABLE } from './editor';

const TESTS = '.omao/triggers.test.yaml';
const COMMAND = '.claude/commands/docs.md';
const SKILL = '.claude/skills/report/SKILL.md';
const TRIGGER = '{id: docs, keywords: [docsync], command: /docs --all}';
const FILES = {
  [COMMAND]: 'Sync.',
  [SKILL]: '---\ndescription: Sends the weekly report.\n---\n',
  'a.oma.yaml': `plugin: a\ntriggers:\n  - ${TRIGGER}\n`,
};

test('definition leads to a command, a source, a trigger or a skill', async (t) => {
  const editor = await startEditor(t, FILES);
  const compiled = (keyword, command) => ({
    triggers: [{ id: 'docs', plugin: 'a', keywords: [keyword], command }],
  });
  for (const [path, content, target, text] of [
    [TABLE, compiled('docsync', '/do‸cs --all'), COMMAND, ''],
    [TABLE, compiled('doc‸sync', '/docs --all'), 'a.oma.yaml', TRIGGER],
    [TESTS, 'cases:\n  - prompt: run ‸docsync', 'a.oma.yaml', TRIGGER],
    [TESTS, 'cases:\n  - expect: /do‸cs --all', 'a.oma.yaml', TRIGGER],
    [TESTS, 'cases:\n  - skill: re‸port', SKILL, ''],
  ]) {
    const location = await editor.ask('definition', path, content);
    assert.deepEqual([location.uri, editor.textAt(location)], [editor.uriOf(target), text]);
  }
  assert.equal(await editor.ask('definition', TESTS, 'cases:\n  - prompt: ‸ops-mode'), null);
});

test('the outline lists triggers and cases in the order of the file', async (t) => {
  const editor = await startEditor(t);
  const outline = async (path, content) =>
    (await editor.ask('documentSymbol', path, content)).map(({ name, detail }) => `${name}: ${detail}`);
  const triggers = [
    { keywords: ['a', '가'], command: '/a' },
    { keywords: ['b'], command: '/b', priority: 1 },
    { command: ' ' },
  ];
  assert.deepEqual(await outline(TABLE, { triggers }), ['/a: a, 가', '/b: b', '?: ?']);
  assert.deepEqual(await outline(TESTS, 'cases:\n  - {prompt: "a\\nb", expect: null}'), [
    'a b: no suggestion',
  ]);
  assert.deepEqual(await outline('db/triggers.json', { triggers: [{ on: 'insert' }] }), []);
});

test('each trigger has a lens with its rank, and one that tests it', async (t) => {
  const editor = await startEditor(t, {
    '.omao/triggers.local.json': { triggers: [{ keywords: ['mine'], command: '/me' }] },
  });
  const triggers = [
    { keywords: ['docsync'], command: '/docs', context_hints: ['nightly'] },
    { keywords: ['nightly docsync'], command: '/never' },
    { keywords: ['mine'], command: '/team' },
    { keywords: ['broken'] },
  ];
  const lenses = await editor.ask('codeLens', TABLE, { defaults: false, triggers });
  const commands = await Promise.all(
    lenses.map(async (lens) => (await editor.request('codeLens/resolve', lens)).command),
  );
  assert.deepEqual(
    commands.map(({ title }) => title).filter((title) => title !== 'Test'),
    ['Rank 2 of 5', 'Rank 3 of 5, but never wins', 'Overridden by a higher layer', 'Skipped as invalid'],
  );
  assert.equal((await editor.request(TestPrompt, commands[1].arguments[0])).command, '/docs');

  editor.type(TABLE, '{}');
  assert.equal((await editor.request('codeLens/resolve', lenses[0])).command.title, '');
});
