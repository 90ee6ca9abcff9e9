/** Sends damaged files through every feature, in this process, where nothing catches what they throw. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { UserError } from '../../core/errors';
import { checkProject } from '../../core/rules/check';
import { codeActions } from '../../server/features/code-actions';
import { codeLenses, resolveLens } from '../../server/features/code-lens';
import { completion } from '../../server/features/completion';
import { definition } from '../../server/features/definition';
import { toLspDiagnostic } from '../../server/features/diagnostics';
import { hover } from '../../server/features/hover';
import { listProjects } from '../../server/features/projects';
import { documentSymbols } from '../../server/features/symbols';
import { effectiveTable } from '../../server/features/table';
import { testPrompt } from '../../server/features/test-prompt';
import { listTests, runCases } from '../../server/features/tests';
import { uriOfPath } from '../../server/workspace/paths';
import { Workspace } from '../../server/workspace/workspace';
import { mutate, mutation, runsHere } from '../support/mutate';
import { sandbox } from '../support/sandbox';

function askEverything(session, document, offset) {
  const { uri } = document;
  const position = document.positionAt(offset);
  const params = { textDocument: { uri }, position, uri };
  const { snapshot } = session.workspace.sourceAt(uri);
  for (const finding of checkProject(snapshot.project)) {
    const { start, end } = finding.at.span;
    const { length } = snapshot.project.files.get(finding.at.file).text;
    assert.ok(
      0 <= start && start <= Math.min(end, length),
      `${finding.rule} is at ${start}-${end} of ${length}`,
    );
    toLspDiagnostic(snapshot, finding);
  }
  for (const feature of [
    hover,
    completion,
    definition,
    documentSymbols,
    listProjects,
    effectiveTable,
    listTests,
  ]) {
    feature(session, params);
  }
  for (const lens of codeLenses(session, params).slice(0, 4)) resolveLens(session, lens);
  testPrompt(session, { uri, prompt: document.getText().slice(offset, offset + 80) });

  const range = { start: document.positionAt(0), end: document.positionAt(Infinity) };
  const actions = codeActions(session, { ...params, range, context: { only: ['quickfix', 'source'] } });
  for (const change of actions.flatMap(({ edit }) => edit?.documentChanges ?? [])) {
    // This throws on edits that overlap.
    if (change.textDocument?.uri === uri) TextDocument.applyEdits(document, change.edits);
  }
  try {
    runCases(session, params);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

/** Each run damages one of the files, with the others whole around it. */
export function assertSurvivesMutations(files, numRuns) {
  const { root } = sandbox(files);
  const workspace = new Workspace();
  workspace.setFolders([root]);
  const capabilities = {
    workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create'] } },
  };
  const session = { workspace, capabilities, clientCommands: true, trusted: false };
  const documents = Object.entries(files).map(([path, text]) =>
    TextDocument.create(uriOfPath(join(root, path)), '', 0, text),
  );
  const write = (document, text) =>
    workspace.update(TextDocument.update(document, [{ text }], document.version + 1));
  for (const document of documents) workspace.update(document);

  const file = fc.noBias(fc.nat(documents.length - 1));
  const property = fc.property(
    file,
    fc.array(mutation, { minLength: 1, maxLength: 3 }),
    (index, mutations) => {
      const whole = documents[index].getText();
      const { text, offset } = mutations.reduce((before, one) => mutate(before.text, one), { text: whole });
      write(documents[index], text);
      try {
        askEverything(session, documents[index], offset);
      } catch (cause) {
        throw new Error(`${Object.keys(files)[index]} at ${offset}: ${JSON.stringify(text)}`, { cause });
      } finally {
        write(documents[index], whole);
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: runsHere(numRuns) });
}
