import { t } from '@vscode/l10n';
import { Replay } from '../../server/protocol';
import { chooseProject } from '../projects';
import type { Reports } from '../reports';
import type { Server } from '../server';

export async function replay(server: Server, reports: Reports): Promise<void> {
  const project = await chooseProject(server, ({ hasTable }) => hasTable);
  if (!project) return;
  await reports.show(
    t('Replay'),
    async () => (await server.sendRequest(Replay, { uri: project.root })).markdown,
  );
}
