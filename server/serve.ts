/** The server's front door: what it can do, and which function answers each message. */
import {
  CodeActionKind,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type RequestType,
  type ServerCapabilities,
  type WorkspaceFolder,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { loadLanguage } from '../host/language';
import { aloud, quietly } from './failures';
import { codeActions } from './features/code-actions';
import { codeLenses, resolveLens } from './features/code-lens';
import { completion } from './features/completion';
import { definition } from './features/definition';
import { publishFindings } from './features/diagnostics';
import { addDraft, createTable, draftChoices } from './features/draft';
import { hover } from './features/hover';
import { listProjects } from './features/projects';
import { branches, compile, diff, replay } from './features/review';
import { countsForLenses, ignoredPrompts, stats } from './features/stats';
import { documentSymbols } from './features/symbols';
import { effectiveTable } from './features/table';
import { testPrompt } from './features/test-prompt';
import { listTests, runCases, saveTest, testChoices } from './features/tests';
import * as protocol from './protocol';
import type { Session } from './session';
import { pathOfUri } from './workspace/paths';
import { markUnedited } from './workspace/project-folder';
import { watchDisk } from './workspace/watch';
import { Workspace } from './workspace/workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['"', '/', ':', '|'] },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, protocol.FIX_ALL_KIND] },
  definitionProvider: true,
  documentSymbolProvider: { label: 'OMA Triggers' },
  codeLensProvider: { resolveProvider: true },
};

function answerEditor(session: Session): void {
  const { connection } = session;
  function using<Params, Result>(feature: (session: Session, params: Params) => Result) {
    return (params: Params): Result | undefined => quietly(connection, () => feature(session, params));
  }
  connection.onHover(using(hover));
  connection.onCompletion(using(completion));
  connection.onCodeAction(using(codeActions));
  connection.onDefinition(using(definition));
  connection.onDocumentSymbol(using(documentSymbols));
  connection.onCodeLens(async (params) => {
    const counts = await using(countsForLenses)(params);
    return quietly(connection, () => codeLenses(session, params, counts));
  });
  connection.onCodeLensResolve((lens) => using(resolveLens)(lens) ?? lens);
}

function answerCommands(session: Session): void {
  const { connection } = session;
  function on<Params, Result>(
    type: RequestType<Params, Result, void>,
    handler: (session: Session, params: Params) => Result | Promise<Result>,
  ): void {
    connection.onRequest(type.method, (params: Params) => aloud(connection, () => handler(session, params)));
  }
  connection.onNotification(protocol.TrustGranted, () => session.workspace.trust());
  connection.onRequest(protocol.ListProjects, () => aloud(connection, () => listProjects(session)));
  on(protocol.GetTable, effectiveTable);
  on(protocol.CreateTable, createTable);
  on(protocol.GetDraftChoices, draftChoices);
  on(protocol.AddDraft, addDraft);
  on(protocol.TestPrompt, testPrompt);
  on(protocol.ListTests, listTests);
  on(protocol.RunTests, runCases);
  on(protocol.GetTestChoices, testChoices);
  on(protocol.SaveTest, saveTest);
  on(protocol.ListBranches, branches);
  on(protocol.Diff, diff);
  on(protocol.Compile, compile);
  on(protocol.Replay, replay);
  on(protocol.Stats, stats);
  on(protocol.GetIgnored, ignoredPrompts);
}

function pathsOf(folders: readonly Pick<WorkspaceFolder, 'uri'>[]): string[] {
  return folders.flatMap(({ uri }) => pathOfUri(uri) ?? []);
}

function followFolders({ connection, workspace, capabilities }: Session): void {
  if (!capabilities.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const kept = workspace.folders.filter((folder) => !pathsOf(removed).includes(folder));
    workspace.setFolders([...kept, ...pathsOf(added)]);
  });
}

function optionsOf({ initializationOptions }: InitializeParams): protocol.InitializationOptions {
  return (initializationOptions ?? {}) as protocol.InitializationOptions;
}

function startSession(connection: Connection, workspace: Workspace, params: InitializeParams): Session {
  const { capabilities, workspaceFolders, rootUri } = params;
  const { locale = params.locale, trusted = true, clientCommands = false } = optionsOf(params);
  loadLanguage(locale);
  if (trusted) workspace.trust();
  workspace.setFolders(pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])));
  return { connection, workspace, capabilities, clientCommands };
}

export function serve(connection: Connection): void {
  const workspace = new Workspace();
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => workspace.update(document));
  documents.onDidSave(({ document }) => workspace.saved(document.uri));
  documents.onDidClose(({ document }) => workspace.close(document.uri));
  documents.listen(connection);

  connection.onInitialize((params) => {
    const session = startSession(connection, workspace, params);
    const unedited = new Set(optionsOf(params).unedited);
    documents.onDidOpen(({ document }) => unedited.delete(document.uri) && markUnedited(document));
    answerEditor(session);
    answerCommands(session);
    connection.onInitialized(() => {
      followFolders(session);
      watchDisk(session);
      publishFindings(session);
    });
    return { capabilities: CAPABILITIES, serverInfo: { name: protocol.DIAGNOSTIC_SOURCE } };
  });
  connection.listen();
}
