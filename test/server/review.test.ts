import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as protocol from '../../server/protocol';
import { repository } from '../review/repository';
import { startEditor, TABLE } from './editor';

const source = (...triggers) => ({ 'ops.oma.yaml': { version: 1, plugin: 'ops', triggers } });
const UNGUARDED = source({
  id: 'boot',
  keywords: ['platform-bootstrap'],
  command: '/oma:platform-bootstrap',
});

test('Compile, and its quick fix, ask before a sensitive command loses its guard', async (t) => {
  const editor = await startEditor(t, { ...UNGUARDED, [TABLE]: '{"triggers": []}' });
  const { textDocument, position } = editor.type(TABLE, '{"trig‸gers": []}');
  const [action] = await editor.request('textDocument/codeAction', {
    textDocument,
    range: { start: position, end: position },
    context: { diagnostics: [] },
  });
  assert.deepEqual([action.edit, action.command.command], [undefined, 'omaTriggers.compile']);

  const [uri] = action.command.arguments;
  const asked = await editor.request(protocol.Compile, { uri });
  assert.equal(asked.outcome, 'needs-consent');
  assert.match(asked.detail, /^The guard of \/oma:platform-bootstrap is weakened/);
  assert.equal(editor.read(TABLE), '{"triggers": []}');

  const { message, needsAttention, markdown } = await editor.request(protocol.Compile, {
    uri,
    consent: true,
  });
  assert.deepEqual([message, needsAttention], [`Wrote ${TABLE}. Triggers in it: 1. Risks: 1.`, true]);
  assert.match(markdown, /### Risks[^]*### Changed/);
});

test('overwriting hand edits does not remove entries whose source is not found', async (t) => {
  const editor = await startEditor(t, source({ id: 'page', keywords: ['page-me'], command: '/page' }));
  await editor.request(protocol.Compile, {});
  rmSync(join(editor.root, 'ops.oma.yaml'));
  assert.equal((await editor.request(protocol.Compile, { force: true })).prunable, true);
  assert.match(editor.read(TABLE), /page-me/);
  assert.match((await editor.request(protocol.Compile, { prune: true })).message, /Removed: 1\.$/);
});

test('a branch that is behind is reviewed from its merge base', async (t) => {
  const table = (more) => ({ [TABLE]: { triggers: [{ keywords: ['ship-it'], command: '/ship', ...more }] } });
  const box = repository(table());
  box.git('branch', 'topic');
  box.commit(table({ context_hints: ['staging'] }));
  box.git('checkout', '--quiet', 'topic');
  const editor = await startEditor(t, {}, { box });
  assert.match((await editor.request(protocol.Diff, { base: 'main' })).markdown, /no change in routing$/);
});

test('outside git, a review says so in plain words', async (t) => {
  const editor = await startEditor(t, UNGUARDED);
  await assert.rejects(editor.request(protocol.ListBranches, {}), {
    message: 'project is not a git repository, so there is no earlier version to compare with.',
  });
});

test('a finding is silenced where it stands, with the cursor on the reason', async (t) => {
  const editor = await startEditor(t);
  const path = 'ops.oma.yaml';
  const { textDocument, position } = editor.type(path, 'version: 1\r\nplugin: ops\r\ncol‸our: red\r\n');
  const actions = await editor.request('textDocument/codeAction', {
    textDocument,
    range: { start: position, end: position },
    context: { diagnostics: [] },
  });
  const { edit, command } = actions.find(({ title }) => title === 'Silence schema here, with a reason');
  editor.apply(edit);
  assert.equal(editor.textOf(path), 'version: 1\r\nplugin: ops\r\n# oma-ignore schema: \r\ncolour: red\r\n');
  assert.deepEqual(command.arguments[0].range.start, { line: 2, character: 21 });
  await editor.findings(path, 'silencing');
});
