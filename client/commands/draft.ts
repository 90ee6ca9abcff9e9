import { t } from '@vscode/l10n';
import { QuickPickItemKind, Uri, window, type QuickPickItem } from 'vscode';
import { groupBy } from '../../core/collections';
import {
  AddDraft,
  CreateTable,
  GetDraftChoices,
  type DraftChoices,
  type DraftOutcome,
  type ProjectName,
} from '../../server/protocol';
import { chooseProject, naming, saveFiles } from '../projects';
import type { Server } from '../server';
import { inform, label, showFailure } from '../widgets';

function checklist({ choices }: DraftChoices): (QuickPickItem & { command?: string })[] {
  return [...groupBy(choices, ({ group }) => group)].flatMap(([group, members]) => [
    { label: label(group), kind: QuickPickItemKind.Separator },
    ...members.map(({ command, keywords, note, picked }) => ({
      label: label(command),
      description: label(keywords),
      detail: label(note),
      picked,
      command,
    })),
  ]);
}

async function show(
  server: Server,
  project: ProjectName,
  { uri, message, hasMore }: DraftOutcome,
): Promise<void> {
  await window.showTextDocument(Uri.parse(uri), { preview: false });
  const more = { title: t('Draft More…'), run: () => draftIn(server, project).catch(showFailure) };
  if (message) inform(naming(project, message), hasMore ? more : undefined);
}

async function draftIn(server: Server, project: ProjectName): Promise<void> {
  const uri = project.root;
  const offered = await server.sendRequest(GetDraftChoices, { uri });
  if (offered.choices.length === 0) return inform(naming(project, offered.message));
  const chosen = await window.showQuickPick(checklist(offered), {
    title: label(naming(project, t('Draft Triggers'))),
    placeHolder: t('Tick the triggers to add. Each comes with a test case.'),
    canPickMany: true,
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  const commands = chosen?.flatMap(({ command }) => command ?? []) ?? [];
  if (
    commands.length === 0 ||
    !(await saveFiles(uri, ['table', 'tests', 'plugin-source', 'skill', 'command']))
  )
    return;
  await show(server, project, await server.sendRequest(AddDraft, { uri, commands }));
}

export async function draft(server: Server): Promise<void> {
  const project = await chooseProject(server, ({ hasTable }) => hasTable);
  if (project) await draftIn(server, project);
}

export async function createTable(server: Server): Promise<void> {
  const project = await chooseProject(server, ({ hasTable }) => !hasTable);
  if (project) await show(server, project, await server.sendRequest(CreateTable, { uri: project.root }));
}
