import { test } from 'node:test';
import { startEditor, TABLE } from '../server/editor';
import { sandbox } from '../support/sandbox';
import { install, page } from './set-up';

test('the editor notices a plugin that is installed, and then updated, while it is open', async (t) => {
  const box = sandbox({ [TABLE]: { triggers: [{ keywords: ['docsync'], command: '/kit:sync' }] } });
  const editor = await startEditor(t, {}, { box });
  editor.type(TABLE);
  await editor.findings(TABLE);
  install(box, { kit: { 'commands/other.md': page() } });
  await editor.findings(TABLE, 'unknown-command');
  install(box, { kit: { 'commands/sync.md': page() } });
  await editor.findings(TABLE);
});
