import { t } from '@vscode/l10n';
import { commands, workspace } from 'vscode';
import { markdownText } from '../../core/text/display';
import { findRoot } from '../../host/locations';
import { runChecks } from '../../host/registration/doctor';
import { activeFile } from '../projects';
import type { Reports } from '../reports';
import { inform } from '../widgets';
import { appearanceOf, type HookState } from './hook-state';

const MARKS = { ok: '✅', warning: '⚠️', failed: '❌' };

/** Found without the server, since Doctor is for when things are broken. */
function currentRoot(): string | undefined {
  const file = activeFile();
  const folder = (file && workspace.getWorkspaceFolder(file)) ?? workspace.workspaceFolders?.[0];
  return folder && findRoot(folder.uri.fsPath);
}

export async function doctor(hook: HookState, reports: Reports): Promise<void> {
  await reports.show(t('Doctor'), async () => {
    const checks = await runChecks(hook.source.bundles, currentRoot());
    const lines = checks.map(({ result, message }) => `${MARKS[result]} ${markdownText(message)}`);
    return [`# ${t('Doctor')}`, ...lines].join('\n\n');
  });
  hook.reread();
  if (hook.status.state === 'registered') return;
  inform(appearanceOf(hook.status).text, {
    title: t('Register Hook'),
    run: () => commands.executeCommand('omaTriggers.register'),
  });
}
