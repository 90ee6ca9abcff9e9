/** A small editor that drives the built server over real LSP. In a fixture, `‸` marks the cursor. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { asText } from '../support/project';
import { REPOSITORY, sandbox } from '../support/sandbox';

const CURSOR = '‸';
export const TABLE = '.omao/triggers.json';

const FULL_CLIENT = {
  workspace: {
    applyEdit: true,
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create'] },
    didChangeWatchedFiles: { dynamicRegistration: true },
    codeLens: { refreshSupport: true },
  },
  textDocument: { completion: { completionItem: { snippetSupport: true } } },
};

export async function until(read, isReady) {
  for (const deadline = Date.now() + 20_000; ; await setTimeout(10)) {
    const value = await read();
    if (isReady(value)) return value;
    assert.ok(Date.now() < deadline, `Still ${JSON.stringify(value)}`);
  }
}

/** `folders` are paths from the sandbox's project. The server ends with the test, and may log no error. */
export async function startEditor(test, files = {}, options = {}) {
  const box = options.box ?? sandbox(files);
  const {
    folders = ['.'],
    capabilities = FULL_CLIENT,
    args = [join(REPOSITORY, 'dist/server.js'), '--stdio'],
  } = options;
  const child = spawn(process.execPath, args, { env: box.env, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const uriOf = (path) => (/^\w{2,}:/.test(path) ? path : URI.file(resolve(box.root, path)).toString());
  const documents = new Map();
  const [published, notices, errors, watchers] = [[], [], [], []];

  function textOf(path) {
    const uri = uriOf(path);
    const { fsPath } = URI.parse(uri);
    return documents.get(uri)?.getText() ?? (existsSync(fsPath) ? readFileSync(fsPath, 'utf8') : '');
  }
  const documentOf = (path) => TextDocument.create(uriOf(path), '', 0, textOf(path));

  /** Opens the file, or replaces its text, and gives the place of the cursor. */
  function type(path, content = textOf(path)) {
    const [uri, marked] = [uriOf(path), asText(content)];
    const text = marked.replace(CURSOR, '');
    const version = (documents.get(uri)?.version ?? 0) + 1;
    const document = TextDocument.create(uri, '', version, text);
    documents.set(uri, document);
    if (version === 1)
      notify('textDocument/didOpen', { textDocument: { uri, languageId: '', version, text } });
    else notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
    return { textDocument: { uri }, position: document.positionAt(Math.max(0, marked.indexOf(CURSOR))) };
  }

  function apply({ documentChanges, changes = {} }) {
    const byFile =
      documentChanges ?? Object.entries(changes).map(([uri, edits]) => ({ textDocument: { uri }, edits }));
    for (const { kind, uri, textDocument, edits } of byFile) {
      if (kind === 'create') type(uri);
      else type(textDocument.uri, TextDocument.applyEdits(documentOf(textDocument.uri), edits));
    }
    return { applied: true };
  }

  const notify = (method, params) => void connection.sendNotification(method, params);
  const request = (type, ...params) => connection.sendRequest(type, ...params);
  const diagnosticsOf = (path) => published.findLast(({ uri }) => uri === uriOf(path))?.diagnostics ?? [];

  connection.onNotification('textDocument/publishDiagnostics', (params) => void published.push(params));
  connection.onNotification('omaTriggers/projectsChanged', ({ roots }) => void notices.push(roots));
  connection.onNotification(
    'window/logMessage',
    ({ type, message }) => void (type === 1 && errors.push(message)),
  );
  connection.onRequest('client/registerCapability', ({ registrations }) => {
    watchers.push(...registrations.flatMap(({ registerOptions }) => registerOptions?.watchers ?? []));
  });
  connection.onRequest('workspace/applyEdit', ({ edit }) => apply(edit));
  connection.onRequest('workspace/codeLens/refresh', () => null);
  connection.listen();
  test.after(async () => {
    await request('shutdown');
    connection.dispose();
    // Lets an answer to the server that is under way be written.
    await setTimeout(20);
    child.kill();
    assert.deepEqual(errors, []);
  });

  await request('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: folders.map((path) => ({ uri: uriOf(path), name: path })),
    capabilities,
    initializationOptions: { clientCommands: true, ...options.initializationOptions },
  });
  notify('initialized', {});

  return {
    ...box,
    published,
    notices,
    errors,
    watchers,
    uriOf,
    textOf,
    type,
    apply,
    notify,
    request,
    close(path) {
      documents.delete(uriOf(path));
      notify('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    /** Reports changes on disk, as `[path, 'created' | 'changed' | 'deleted']`. */
    noticed(...events) {
      const types = { created: 1, changed: 2, deleted: 3 };
      const changes = events.map(([path, what]) => ({ uri: uriOf(path), type: types[what] }));
      notify('workspace/didChangeWatchedFiles', { changes });
    },
    /** Waits until a file's findings are of just these rules. */
    findings: (path, ...rules) =>
      until(
        () => diagnosticsOf(path),
        (found) => found.map(({ code }) => code).join() === rules.join(),
      ),
    textAt: ({ uri, range }) => documentOf(uri).getText(range),
    ask: (feature, path, content, more = {}) =>
      request(`textDocument/${feature}`, { ...type(path, content), ...more }),
  };
}
