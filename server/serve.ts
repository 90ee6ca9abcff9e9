/** The server's front door: what it can do, and which function answers each message. */
import {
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
import { aloud } from './failures';
import { publishFindings } from './features/diagnostics';
import { createTable, listProjects } from './features/projects';
import { effectiveTable } from './features/table';
import { testPrompt } from './features/test-prompt';
import * as protocol from './protocol';
import type { Session } from './session';
import { pathOfUri } from './workspace/paths';
import { watchDisk } from './workspace/watch';
import { Workspace } from './workspace/workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

function answerCommands(session: Session): void {
  const { connection } = session;
  function on<Params, Result>(
    type: RequestType<Params, Result, void>,
    handler: (session: Session, params: Params) => Result | Promise<Result>,
  ): void {
    connection.onRequest(type.method, (params: Params) => aloud(connection, () => handler(session, params)));
  }
  connection.onNotification(protocol.TrustGranted, () => void (session.trusted = true));
  connection.onRequest(protocol.ListProjects, () => aloud(connection, () => listProjects(session)));
  on(protocol.GetTable, effectiveTable);
  on(protocol.CreateTable, createTable);
  on(protocol.TestPrompt, testPrompt);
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

function startSession(connection: Connection, workspace: Workspace, params: InitializeParams): Session {
  const { capabilities, workspaceFolders, rootUri } = params;
  const options = (params.initializationOptions ?? {}) as protocol.InitializationOptions;
  const { locale = params.locale, trusted = true, clientCommands = false } = options;
  loadLanguage(locale);
  workspace.setFolders(pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])));
  return { connection, workspace, capabilities, clientCommands, trusted };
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
