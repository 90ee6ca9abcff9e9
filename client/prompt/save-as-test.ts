import { t } from '@vscode/l10n';
import { window, workspace } from 'vscode';
import { UserError } from '../../core/errors';
import { GetTable, SaveTest, TestPrompt, type TestPromptParams } from '../../server/protocol';
import type { Server } from '../server';
import { label, reveal } from '../widgets';

/** Offers today's result first, though a prompt is often worth a test because it goes to the wrong place. */
export async function saveAsTest(server: Server, { prompt, uri }: TestPromptParams): Promise<void> {
  if (prompt.trim() === '') throw new UserError(t('Type a prompt first.'));
  const { root, command } = await server.sendRequest(TestPrompt, { prompt, uri });
  if (!root) throw new UserError(t('Open a folder first.'));
  const { layers } = await server.sendRequest(GetTable, { uri: root });
  // Tests run without personal triggers, so a case that expects one could never pass.
  const shared = layers
    .filter(({ id }) => id !== 'personal' && id !== 'user')
    .flatMap(({ entries }) => entries);
  const choices = new Set([
    null,
    ...shared.filter(({ state }) => state !== 'invalid').map(({ name }) => name),
  ]);
  const chosen = await window.showQuickPick(
    [...choices]
      .sort((a, b) => Number(b === command) - Number(a === command))
      .map((expect) => ({
        label: expect === null ? t('No suggestion') : label(expect),
        description: expect === command ? t('what happens now') : undefined,
        expect,
      })),
    { title: t('Save as Test'), placeHolder: t('What should this prompt suggest?') },
  );
  if (!chosen) return;
  const unsaved = workspace.textDocuments.filter(({ isDirty }) => isDirty);
  const { document } = await reveal(
    await server.sendRequest(SaveTest, { uri: root, prompt, expect: chosen.expect }),
  );
  if (document.isDirty && !unsaved.includes(document)) await document.save();
}
