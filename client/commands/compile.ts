import { t } from '@vscode/l10n';
import { Uri, window } from 'vscode';
import { messageOf } from '../../core/errors';
import { Compile, ListProjects, type CompileParams, type ProjectName } from '../../server/protocol';
import { chooseProject, naming, projectOf, saveFiles } from '../projects';
import type { Reports } from '../reports';
import type { Server } from '../server';
import { confirm, inform, showFailure, warn } from '../widgets';

/** Each answer of the user's adds one permission to the request. */
async function compileWith(
  server: Server,
  reports: Reports,
  project: ProjectName,
  params: CompileParams,
): Promise<void> {
  const { outcome, message, detail, markdown, needsAttention, prunable, uri } = await server.sendRequest(
    Compile,
    { ...params, uri: project.root },
  );
  async function ask(question: string, action: string, permission: CompileParams): Promise<void> {
    if (await confirm(naming(project, question), detail, action))
      await compileWith(server, reports, project, { ...params, ...permission });
  }
  if (outcome === 'needs-force')
    return ask(t('Overwrite the entries that were edited by hand?'), t('Overwrite'), { force: true });
  if (outcome === 'needs-consent')
    return ask(t('Compile, although a sensitive command loses its guard?'), t('Compile'), { consent: true });

  const details = {
    title: t('Show Details'),
    run: () => reports.show(naming(project, t('Compile')), () => Promise.resolve(markdown)),
  };
  const open = { title: t('Open Table'), run: () => window.showTextDocument(Uri.parse(uri)) };
  const prune = {
    title: t('Remove Kept Entries…'),
    run: () =>
      ask(t('Remove the entries whose source is not found?'), t('Remove'), { prune: true }).catch(
        showFailure,
      ),
  };
  const actions = outcome === 'written' ? [details, open] : needsAttention ? [details] : [];
  (needsAttention ? warn : inform)(naming(project, message), ...actions, ...(prunable ? [prune] : []));
}

/** A quick fix names the project by its root. */
export async function compile(server: Server, reports: Reports, root?: unknown): Promise<void> {
  const project =
    typeof root === 'string'
      ? projectOf(await server.sendRequest(ListProjects), Uri.parse(root))
      : await chooseProject(server, ({ hasSources }) => hasSources);
  if (!project || !(await saveFiles(project.root, ['table', 'plugin-source', 'skill', 'kiro-meta']))) return;
  await compileWith(server, reports, project, {}).catch((error) =>
    showFailure(naming(project, messageOf(error))),
  );
}
