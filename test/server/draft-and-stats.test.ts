import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as protocol from '../../server/protocol';
import { page, TYPED_ONLY } from '../catalogue/set-up';
import { called, said, shown, writeSession } from '../stats/transcript';
import { startEditor, TABLE, until } from './editor';

test('the checklist offers what has no trigger, and only what is chosen is added', async (t) => {
  const editor = await startEditor(t, {
    [TABLE]: { triggers: [{ keywords: ['docsync'], command: '/docsync' }] },
    '.claude/commands/docsync.md': page(),
    '.claude/commands/hand-only.md': page('', TYPED_ONLY),
    '.claude/commands/lintfix.md': page(),
  });
  const choices = async () =>
    (await editor.request(protocol.GetDraftChoices, {})).choices.map(({ command, picked }) => [
      command,
      picked,
    ]);
  assert.deepEqual(await choices(), [
    ['/hand-only', false],
    ['/lintfix', true],
  ]);
  await editor.request(protocol.AddDraft, { commands: ['/hand-only'] });
  assert.deepEqual(await choices(), [['/lintfix', true]]);
});

test('a lens gives the counts, and leads to the ignored prompts', async (t) => {
  const editor = await startEditor(t);
  const asked = (prompt) => [said(prompt), shown('/docsync')];
  writeSession(editor, 'one', [...asked('run docsync'), called('docsync'), ...asked('run docsync\nnow')]);
  const triggers = ['docsync', 'lintfix'].map((name) => ({ keywords: [name], command: `/${name}` }));
  const [{ command }, ...others] = await until(
    async () => (await editor.ask('codeLens', TABLE, { triggers })).filter((lens) => lens.command),
    ({ length }) => length > 0,
  );
  assert.deepEqual([command.title, others], ['suggested 2, followed 1', []]);
  assert.deepEqual(await editor.request(protocol.GetIgnored, command.arguments[0]), [
    { prompt: 'run docsync\nnow', label: 'run docsync now' },
  ]);
});
