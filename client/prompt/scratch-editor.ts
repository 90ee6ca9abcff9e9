/** Test Prompt for many lines: an untitled editor, with highlights in the text and the answer in code lenses. */
import { t } from '@vscode/l10n';
import {
  CodeLens,
  EventEmitter,
  languages,
  Range,
  ViewColumn,
  window,
  workspace,
  type CodeLensProvider,
  type ExtensionContext,
  type TextDocument,
} from 'vscode';
import { TestPrompt, type TestPromptParams } from '../../server/protocol';
import type { Server } from '../server';
import { asLocation, label } from '../widgets';
import { skillLines, summaryLabel, verdictLine, type AnswerLine } from './answer';
import { Highlights } from './highlights';

export const PROMPT_LANGUAGE = 'oma-prompt';

function lens(line: number, title: string, command = '', ...args: unknown[]): CodeLens {
  // A lens swallows an ordinary space after its icon.
  const spaced = title.replace(/^(\$\([\w-]+\)) /, '$1\u00a0');
  return new CodeLens(new Range(line, 0, line, 0), { title: spaced, command, arguments: args });
}

function jumpLens(line: number, answer: AnswerLine): CodeLens {
  const title = `${answer.label}: ${answer.description}`;
  if (!answer.location) return lens(line, title);
  const { uri, range } = asLocation(answer.location);
  return lens(line, title, 'vscode.open', uri, { selection: range, viewColumn: ViewColumn.One });
}

export class PromptEditors implements CodeLensProvider {
  /** The file or project whose table each prompt is tested against. */
  private readonly tables = new WeakMap<TextDocument, string | undefined>();
  private readonly highlights = new Highlights();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;

  constructor(
    context: ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      this.highlights,
      this.changed,
      languages.registerCodeLensProvider(PROMPT_LANGUAGE, this),
      server.onDidChangeProjects(() => this.refresh()),
      window.onDidChangeVisibleTextEditors(() => this.refresh()),
      workspace.onDidChangeTextDocument(({ document }) => server.quietly(() => this.highlight(document))),
    );
  }

  async open({ prompt, uri }: TestPromptParams): Promise<void> {
    const document = await workspace.openTextDocument({ language: PROMPT_LANGUAGE, content: prompt });
    this.tables.set(document, uri);
    await window.showTextDocument(document, window.activeTextEditor ? ViewColumn.Beside : ViewColumn.Active);
  }

  promptIn(document: TextDocument): TestPromptParams {
    return { prompt: document.getText(), uri: this.tables.get(document) };
  }

  async provideCodeLenses(document: TextDocument): Promise<CodeLens[]> {
    const params = this.promptIn(document);
    if (params.prompt.trim() === '')
      return [lens(0, t('Type or paste a prompt as you would in Claude Code'))];
    const result = await this.server.sendRequest(TestPrompt, params);
    return [
      lens(0, summaryLabel(result)),
      ...(result.note ? [lens(0, label(result.note))] : []),
      ...(result.root ? [lens(0, t('Save as Test'), 'omaTriggers.saveAsTest', document.uri)] : []),
      ...result.triggers.map((verdict) =>
        jumpLens(document.positionAt(verdict.keywordSpan.start).line, verdictLine(verdict)),
      ),
      ...skillLines(result).map((skill) => jumpLens(document.lineCount - 1, skill)),
    ];
  }

  private refresh(): void {
    this.changed.fire();
    for (const { document } of window.visibleTextEditors)
      void this.server.quietly(() => this.highlight(document));
  }

  private async highlight(document: TextDocument): Promise<void> {
    if (document.languageId !== PROMPT_LANGUAGE) return;
    const { version } = document;
    const { triggers } = await this.server.sendRequest(TestPrompt, this.promptIn(document));
    if (document.version !== version) return;
    for (const editor of window.visibleTextEditors) {
      if (editor.document === document) this.highlights.paint(editor, triggers);
    }
  }
}
