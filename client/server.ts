/** The language server, which does all the thinking. */
import { env, EventEmitter, workspace, type Disposable, type ExtensionContext } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, State, TransportKind } from 'vscode-languageclient/node';
import { messageOf } from '../core/errors';
import {
  ClientCommands,
  ProjectsChanged,
  TrustGranted,
  type InitializationOptions,
} from '../server/protocol';
import { withRuleLinks } from './commands/explain-rule';

/** The server decides what each of these is to us, and passes over a `triggers.json` that is not ours. */
const FILES = [
  '**/*.oma.{yaml,yml}',
  '**/*triggers*.json',
  '**/.omao/triggers.test.{yaml,yml}',
  '**/SKILL.md',
  '**/kiro.meta.yaml',
  '**/{commands,agents}/**/*.md',
  '**/.claude-plugin/{plugin,marketplace}.json',
  '**/hooks/hooks.json',
  '**/.claude/settings*.json',
  '**/oma-triggers/config.json',
];

export class Server extends LanguageClient {
  private readonly changed = new EventEmitter<void>();

  constructor(context: ExtensionContext) {
    super(
      'omaTriggers',
      'OMA Triggers',
      { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
      {
        documentSelector: FILES.map((pattern) => ({ scheme: 'file', pattern })),
        diagnosticCollectionName: 'oma-triggers',
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        markdown: { isTrusted: { enabledCommands: Object.values(ClientCommands) } },
        initializationOptions: (): InitializationOptions => ({
          locale: env.language,
          trusted: workspace.isTrusted,
          clientCommands: true,
          unedited: workspace.textDocuments
            .filter(({ isDirty }) => !isDirty)
            .map(({ uri }) => uri.toString()),
        }),
        middleware: { handleDiagnostics: (uri, diagnostics, next) => next(uri, withRuleLinks(diagnostics)) },
      },
    );
    context.subscriptions.push(
      this.changed,
      this.onNotification(ProjectsChanged, () => this.changed.fire()),
      this.onDidChangeState(({ newState }) => newState === State.Running && this.changed.fire()),
      workspace.onDidGrantWorkspaceTrust(() => this.sendNotification(TrustGranted, {})),
    );
  }

  /** A project appeared, changed or went: whatever was asked before may now have another answer. */
  onDidChangeProjects(listener: () => unknown): Disposable {
    return this.changed.event(() => this.quietly(listener));
  }

  /** For work that the user did not ask for: its failure goes to the output channel, not into their face. */
  async quietly(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.outputChannel.error(messageOf(error));
    }
  }
}
