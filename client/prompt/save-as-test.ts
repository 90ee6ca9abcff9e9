import { t } from '@vscode/l10n';
import { window, workspace } from 'vscode';
import { UserError } from '../../core/errors';
import { GetTestChoices, SaveTest, type SaveTestParams, type TestPromptParams } from '../../server/protocol';
import { naming } from '../projects';
import type { Server } from '../server';
import { label, reveal } from '../widgets';

/** Offers today's result first, though a prompt is often worth a test because it goes to the wrong place. */
export async function saveAsTest(server: Server, { prompt, uri }: TestPromptParams): Promise<void> {
  if (prompt.trim() === '') throw new UserError(t('Type a prompt first.'));
  const { project, choices, saved } = await server.sendRequest(GetTestChoices, { prompt, uri });
  const chosen = await window.showQuickPick(
    choices.map((expect, index) => ({
      label: expect === null ? t('No suggestion') : label(expect),
      description: [index === 0 && t('what happens now'), expect === saved && t('what the test expects')]
        .filter(Boolean)
        .join(' · '),
      expect,
    })),
    {
      title: label(naming(project, t('Save as Test'))),
      placeHolder:
        saved === undefined
          ? t('What should this prompt suggest?')
          : t('This prompt has a test already. What should it suggest?'),
    },
  );
  if (chosen) await saveCase(server, { uri: project.root, prompt, expect: chosen.expect });
}

/** Writes the case and shows it. A file that had unsaved edits is left unsaved. */
export async function saveCase(server: Server, params: SaveTestParams): Promise<void> {
  const unsaved = workspace.textDocuments.filter(({ isDirty }) => isDirty);
  const place = await server.sendRequest(SaveTest, params);
  // Selected, the case would be taken for the next prompt.
  const { document } = await reveal({
    ...place,
    range: { start: place.range.start, end: place.range.start },
  });
  if (document.isDirty && !unsaved.includes(document)) await document.save();
}
