import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getLanguageService } from 'vscode-json-languageservice';
import * as lsp from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import tableSchema from '../../schemas/triggers.schema.json';
import { timeInTurns, type Ratio } from '../measure';
import { generateTriggers, tableText } from '../tables';
import { workspace } from '../workspace';

interface Editor {
  readonly text: string;
  /** Types or takes back a duplicate keyword and a new one, and waits for the findings. */
  edit(): Promise<void>;
  hover(): Promise<void>;
  close(): void;
}

async function openTable(count: number): Promise<Editor> {
  const triggers = generateTriggers(count);
  const text = tableText(triggers);
  const { cwd, env } = workspace({ [PROJECT_TABLE]: text });
  const server = spawn(process.execPath, [resolve('dist/server.js'), '--stdio'], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  server.on('exit', (code, signal) => {
    if (!server.killed) throw new Error(`The server ended with ${code ?? signal}.`);
  });
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  connection.onRequest(lsp.RegistrationRequest.type, () => {});
  connection.listen();
  await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: process.pid,
    rootUri: pathToFileURL(cwd).href,
    capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } },
  });
  await connection.sendNotification(lsp.InitializedNotification.type, {});

  const uri = pathToFileURL(join(cwd, PROJECT_TABLE)).href;
  let version = 0;
  await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: 'json', version, text },
  });
  const keyword = text.lastIndexOf(`"${triggers[count >> 1]!.id}"`);
  const start = TextDocument.create(uri, 'json', version, text).positionAt(keyword);
  const duplicate = `"${triggers[1]!.keywords[0]}", "brand-new", `;

  async function edit(): Promise<void> {
    const isAdding = ++version % 2 === 1;
    const end = { ...start, character: start.character + (isAdding ? 0 : duplicate.length) };
    const published = new Promise<lsp.PublishDiagnosticsParams>((done) =>
      connection.onNotification(lsp.PublishDiagnosticsNotification.type, done),
    );
    await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri, version },
      contentChanges: [{ range: { start, end }, text: isAdding ? duplicate : '' }],
    });
    const rules = (await published).diagnostics.map(({ code }) => code).join();
    if (rules !== (isAdding ? 'duplicate-keyword,duplicate-keyword' : ''))
      throw new Error(`Unexpected findings: ${rules}`);
  }

  async function hover(): Promise<void> {
    const answer = await connection.sendRequest(lsp.HoverRequest.type, {
      textDocument: { uri },
      position: start,
    });
    if (!JSON.stringify(answer).includes('Does not fire on')) throw new Error('The hover has no preview.');
  }

  return { text, edit, hover, close: () => server.kill() };
}

function jsonService(text: string): () => Promise<void> {
  const service = getLanguageService({});
  service.configure({ schemas: [{ uri: 'oma:table', fileMatch: ['*'], schema: tableSchema }] });
  return async () => {
    const document = TextDocument.create('file:///triggers.json', 'json', 0, text);
    const problems = await service.doValidation(document, service.parseJSONDocument(document));
    if (problems.length > 0) throw new Error(problems[0]!.message as string);
  };
}

export async function run(): Promise<Ratio[]> {
  const [usual, large] = [await openTable(1000), await openTable(10_000)];
  try {
    // Each hover follows an edit, so none is answered from what the one before worked out.
    const tasks = [() => usual.edit(), () => usual.hover(), jsonService(usual.text), () => large.edit()];
    const [edit, hover, json, largeEdit] = (await timeInTurns(tasks, 30)) as [number, number, number, number];
    const againstJson = { baseline: json, baselineName: 'vscode-json-languageservice', unit: 'ms' } as const;
    return [
      { name: 'Editor, edit to findings, 1,000 triggers', subject: edit, ...againstJson, limit: 1.5 },
      { name: 'Editor, hover, 1,000 triggers', subject: hover, ...againstJson, limit: 1 },
      {
        name: 'Editor, edit to findings, 10,000 triggers',
        subject: largeEdit,
        baseline: edit,
        baselineName: '1,000 triggers',
        unit: 'ms',
        limit: 12,
      },
    ];
  } finally {
    usual.close();
    large.close();
  }
}
