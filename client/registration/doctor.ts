import { t } from '@vscode/l10n';
import { commands, workspace } from 'vscode';
import { markdownText } from '../../core/text/display';
import { findRoot } from '../../host/locations';
import { runChecks } from '../../host/registration/doctor';
import { activeFile } from '../projects';
import type { Reports } from '../reports';
import { inform } from '../widgets';
import { appearanceOf, type HookState } from './hook-state';
import { registerAction } from './status-item';

/** Found without the server, since Doctor is for when things are broken. */
function currentRoot(): string | undefined {
  const file = activeFile();
  const folder = (file && workspace.getWorkspaceFolder(file)) ?? workspace.workspaceFolders?.[0];
  return folder && findRoot(folder.uri.fsPath);
}

export async function doctor(hook: HookState, reports: Reports): Promise<void> {
  await reports.show(t('Doctor'), async () => {
    const checks = await runChecks(hook.source.bundles, currentRoot());
    const marks = { ok: `✓ ${t('OK')}`, warning: `**! ${t('Warning')}**`, failed: `**✗ ${t('Failed')}**` };
    const lines = checks.map(({ result, message }) => `${marks[result]}: ${markdownText(message)}`);
    return [`# ${t('Doctor')}`, ...lines].join('\n\n');
  });
  hook.reread();
  if (hook.status.state === 'registered') return;
  // The checks name commands of the CLI, which an editor's user may not have.
  const { label, command } = registerAction(hook.status);
  inform(appearanceOf(hook.status).text, { title: label, run: () => commands.executeCommand(command) });
}
