import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BUILT_IN_URI, TestPrompt } from '../../server/protocol';
import { CLI } from '../support/sandbox';
import { startEditor, TABLE } from './editor';

const triggers = [
  { keywords: ['ship it', '배포'], command: '/ship', context_hints: ['prod'], priority: 2 },
  { keywords: ['docsync'], command: '/docs' },
  { keywords: ['sweep'], command: '/sweep' },
];
const slice = (prompt, { start, end }) => prompt.slice(start, end);

test('gives the winner, its words, why the others lost and where each is written', async (t) => {
  const editor = await startEditor(t, { [TABLE]: { triggers } });
  const prompt = '🚀 docsync, prod에 배포해줘\n```\nsweep\n```';
  const result = await editor.request(TestPrompt, { prompt });
  const [winner, outranked, ignored] = result.triggers;
  assert.equal(result.command, '/ship');
  assert.deepEqual([slice(prompt, winner.keywordSpan), slice(prompt, winner.hintSpan)], ['배포', 'prod']);
  assert.equal(editor.textAt(winner.location), '"배포"');
  assert.equal(outranked.reason, 'outranked by /ship: priority 2 over 0');
  assert.match(slice(prompt, ignored.ignoredSpan), /^```\nsweep\n```/);
});

test('a source is tried as it would be compiled, with a note on the live table', async (t) => {
  const editor = await startEditor(t);
  editor.type('a.oma.yaml', 'plugin: a\ntriggers:\n  - {id: x, keywords: [docsync], command: /docs}\n');
  const result = await editor.request(TestPrompt, { uri: editor.uriOf('a.oma.yaml'), prompt: 'docsync' });
  assert.equal(result.command, '/docs');
  assert.match(result.note, /Until "compile" is run, the hook suggests nothing/);
});

test('with no project the built-in triggers answer, also through `oma-triggers lsp`', async (t) => {
  const editor = await startEditor(t, {}, { folders: [], args: [CLI, 'lsp'] });
  const result = await editor.request(TestPrompt, {
    uri: 'untitled:Untitled-1',
    prompt: 'switch to ops-mode',
  });
  assert.equal(result.command, '/oma:agenticops');
  assert.equal(result.triggers[0].location.uri, BUILT_IN_URI);
});
