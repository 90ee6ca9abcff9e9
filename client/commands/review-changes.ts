import { t } from '@vscode/l10n';
import { commands, window, workspace } from 'vscode';
import { Diff, ListBranches } from '../../server/protocol';
import { chooseProject, naming } from '../projects';
import type { Reports } from '../reports';
import type { Server } from '../server';
import { inform, label } from '../widgets';

export async function reviewChanges(server: Server, reports: Reports): Promise<void> {
  if (!workspace.isTrusted) {
    return inform(t('Reviewing changes runs git, so it needs a trusted workspace.'), {
      title: t('Manage Workspace Trust'),
      run: () => commands.executeCommand('workbench.trust.manage'),
    });
  }
  const project = await chooseProject(server, ({ hasTable }) => hasTable);
  if (!project) return;
  const branches = await server.sendRequest(ListBranches, { uri: project.root });
  const chosen = await window.showQuickPick(
    [
      ...branches.map((base) => ({ label: `$(git-branch) ${label(base)}`, base })),
      { label: '$(git-commit) HEAD', description: t('Only what is not committed yet'), base: 'HEAD' },
    ],
    {
      title: label(naming(project, t('Review Trigger Changes'))),
      placeHolder: t('Choose what to compare your working tree with'),
    },
  );
  if (!chosen) return;
  await reports.show(
    naming(project, t('Trigger Changes')),
    async () => (await server.sendRequest(Diff, { uri: project.root, base: chosen.base })).markdown,
  );
}
