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

const SCHEME = 'oma-triggers';

/** Markdown reports, shown in VS Code's preview. They stay in memory, as some quote the user's prompts. */
export class Reports implements TextDocumentContentProvider {
  private readonly texts = new Map<string, string>();
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  constructor(context: ExtensionContext) {
    context.subscriptions.push(this.changed, workspace.registerTextDocumentContentProvider(SCHEME, this));
  }

  provideTextDocumentContent(uri: Uri): string {
    return this.texts.get(uri.path) ?? '';
  }

  async show(title: string, write: () => Promise<string>): Promise<void> {
    const uri = Uri.from({ scheme: SCHEME, path: `/${title}.md` });
    this.texts.set(uri.path, await window.withProgress({ location: ProgressLocation.Window, title }, write));
    this.changed.fire(uri);
    await commands.executeCommand('markdown.showPreview', uri);
  }
}
