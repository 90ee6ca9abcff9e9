/** Test Prompt for many lines: an untitled editor, with highlights in the text and the answer in code lenses. */
import { t } from '@vscode/l10n';
import {
  CodeLens,
  EventEmitter,
  languages,
  Range,
  Uri,
  ViewColumn,
  window,
  workspace,
  type CodeLensProvider,
  type ExtensionContext,
  type TextDocument,
} from 'vscode';
import { ListProjects, TestPrompt, type TestPromptParams } from '../../server/protocol';
import { pickProject, projectOf } from '../projects';
import type { Server } from '../server';
import { asLocation, label } from '../widgets';
import { noteLabel, skillLines, summaryLabel, verdictLine, type AnswerLine } from './answer';
import { Highlights } from './highlights';

export const PROMPT_LANGUAGE = 'oma-prompt';

function lens(line: number, title: string, command = '', ...args: unknown[]): CodeLens {
  // A lens swallows an ordinary space after its icon.
  const spaced = title.replace(/^(\$\([\w-]+\)) /, '$1\u00a0');
  return new CodeLens(new Range(line, 0, line, 0), { title: spaced, command, arguments: args });
}

function keyOf({ uri }: TextDocument): string {
  return `table of ${uri.toString()}`;
}

function jumpLens(line: number, answer: AnswerLine): CodeLens {
  const title = `${answer.label}: ${answer.description}`;
  if (!answer.location) return lens(line, title);
  const { uri, range } = asLocation(answer.location);
  return lens(line, title, 'vscode.open', uri, { selection: range, viewColumn: ViewColumn.One });
}

export class PromptEditors implements CodeLensProvider {
  private readonly highlights = new Highlights();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;

  constructor(
    private readonly context: ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      this.highlights,
      this.changed,
      languages.registerCodeLensProvider(PROMPT_LANGUAGE, this),
      server.onDidChangeProjects(() => this.refresh()),
      window.onDidChangeVisibleTextEditors(() => this.refresh()),
      workspace.onDidChangeTextDocument(({ document }) => server.quietly(() => this.highlight(document))),
      workspace.onDidCloseTextDocument(
        (document) => document.isUntitled && this.setTable(document, undefined),
      ),
    );
  }

  async open({ prompt, uri }: TestPromptParams): Promise<void> {
    const document = await workspace.openTextDocument({ language: PROMPT_LANGUAGE, content: prompt });
    await this.setTable(document, uri);
    await window.showTextDocument(document, window.activeTextEditor ? ViewColumn.Beside : ViewColumn.Active);
  }

  /** `undefined` until the user says which of several projects is meant. */
  async promptIn(document: TextDocument): Promise<TestPromptParams | undefined> {
    const [prompt, projects] = [document.getText(), await this.server.sendRequest(ListProjects)];
    const uri = this.context.workspaceState.get<string>(keyOf(document)) ?? document.uri.toString();
    if (projectOf(projects, Uri.parse(uri))) return { prompt, uri };
    return projects.length > 1 ? undefined : { prompt, uri: projects[0]?.root };
  }

  async chooseProject(document: TextDocument): Promise<void> {
    const project = await pickProject(await this.server.sendRequest(ListProjects));
    if (project) await this.setTable(document, project.root);
  }

  /** The file or project whose table a prompt is tested against. It is stored, as the editor outlives a reload. */
  private async setTable(document: TextDocument, uri: string | undefined): Promise<void> {
    await this.context.workspaceState.update(keyOf(document), uri);
    this.refresh();
  }

  async provideCodeLenses(document: TextDocument): Promise<CodeLens[]> {
    const params = await this.promptIn(document);
    const projectLens = (title: string): CodeLens =>
      lens(0, `$(root-folder) ${label(title)}`, 'omaTriggers.choosePromptProject', document.uri);
    if (!params) return [projectLens(t('Choose a project'))];
    if (params.prompt.trim() === '')
      return [lens(0, t('Type or paste a prompt as you would in Claude Code'))];
    const result = await this.server.sendRequest(TestPrompt, params);
    return [
      ...(result.note ? [lens(0, noteLabel(result.note))] : []),
      lens(0, summaryLabel(result)),
      ...(result.project
        ? [
            projectLens(result.project.name),
            lens(0, t('Save as Test'), 'omaTriggers.saveAsTest', document.uri),
          ]
        : []),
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
    const params = await this.promptIn(document);
    const { triggers = [] } = params ? await this.server.sendRequest(TestPrompt, params) : {};
    if (document.version !== version) return;
    for (const editor of window.visibleTextEditors) {
      if (editor.document === document) this.highlights.paint(editor, triggers);
    }
  }
}
