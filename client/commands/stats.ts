import { t } from '@vscode/l10n';
import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import { GetIgnored, ListProjects, type IgnoredParams } from '../../server/protocol';
import { chooseProject } from '../projects';
import { saveCase } from '../prompt/save-as-test';
import type { PastReport, Reports } from '../reports';
import type { Server } from '../server';
import { label } from '../widgets';

export async function showPastReport(server: Server, reports: Reports, report: PastReport): Promise<void> {
  const project = await chooseProject(server, ({ hasTable }) => hasTable);
  if (project) await reports.showPast(report, project);
}

/** What a click on a trigger's counts does. */
export async function showIgnored(server: Server, reports: Reports, params: IgnoredParams): Promise<void> {
  const ignored = await server.sendRequest(GetIgnored, params);
  const items: (QuickPickItem & { prompt?: string })[] = [
    ...ignored.map(({ prompt, label: line }) => ({ label: `$(beaker) ${label(line)}`, prompt })),
    { label: '', kind: QuickPickItemKind.Separator },
    { label: `$(graph) ${t('Show All Stats')}` },
  ];
  const chosen =
    ignored.length === 0
      ? items.at(-1)
      : await window.showQuickPick(items, {
          title: label(t('Prompts for which {0} was ignored', params.command)),
          placeHolder: t('Choose one to save as a test that expects no suggestion'),
        });
  if (chosen?.prompt !== undefined)
    return saveCase(server, { uri: params.uri, prompt: chosen.prompt, expect: null });
  const project = chosen && (await server.sendRequest(ListProjects)).find(({ root }) => root === params.uri);
  if (project) await reports.showPast('stats', project);
}
