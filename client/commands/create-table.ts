import { Uri, window } from 'vscode';
import { CreateTable } from '../../server/protocol';
import { chooseProject } from '../projects';
import type { Server } from '../server';

export async function createTable(server: Server): Promise<void> {
  const project = await chooseProject(server, ({ hasTable }) => !hasTable);
  if (!project) return;
  const { uri } = await server.sendRequest(CreateTable, { uri: project.root });
  await window.showTextDocument(Uri.parse(uri), { preview: false });
}
