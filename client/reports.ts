import { t } from '@vscode/l10n';
import {
  commands,
  EventEmitter,
  ProgressLocation,
  Uri,
  window,
  workspace,
  type ExtensionContext,
  type TextDocumentContentProvider,
} from 'vscode';
import { messageOf } from '../core/errors';
import { markdownText } from '../core/text/display';
import { Replay, Stats, type ProjectName } from '../server/protocol';
import { naming } from './projects';
import type { Server } from './server';

const SCHEME = 'oma-triggers';

/** The reports on the user's past prompts. They only read, so a tab that outlives the window may make one again. */
export type PastReport = 'replay' | 'stats';

/** Markdown reports, shown in VS Code's preview. They stay in memory, as some quote the user's prompts. */
export class Reports implements TextDocumentContentProvider {
  private readonly texts = new Map<string, string>();
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  constructor(
    context: ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(this.changed, workspace.registerTextDocumentContentProvider(SCHEME, this));
  }

  async provideTextDocumentContent({ path, query }: Uri): Promise<string> {
    const known = this.texts.get(path);
    if (known !== undefined) return known;
    const [, report, root] = /^(replay|stats)=(.+)/.exec(query) ?? [];
    if (!root) return t('This report was not kept when the window closed. Run its command again.');
    return this.write(report as PastReport, root).catch((error) => markdownText(messageOf(error)));
  }

  async show(title: string, write: () => Promise<string>, query = ''): Promise<void> {
    const uri = Uri.from({ scheme: SCHEME, path: `/${title}.md`, query });
    this.texts.set(uri.path, await window.withProgress({ location: ProgressLocation.Window, title }, write));
    this.changed.fire(uri);
    await commands.executeCommand('markdown.showPreview', uri);
  }

  showPast(report: PastReport, project: ProjectName): Promise<void> {
    const title = naming(project, report === 'replay' ? t('Replay') : t('Stats'));
    return this.show(title, () => this.write(report, project.root), `${report}=${project.root}`);
  }

  private async write(report: PastReport, uri: string): Promise<string> {
    return (await this.server.sendRequest(report === 'replay' ? Replay : Stats, { uri })).markdown;
  }
}
