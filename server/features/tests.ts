import { t } from '@vscode/l10n';
import { Range, type Location } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { FileError } from '../../core/errors';
import { testsPathOf } from '../../core/project/misnamed';
import { appendCase } from '../../core/routing-tests/append';
import { describeExpectation, readCases } from '../../core/routing-tests/cases';
import { runTests } from '../../core/routing-tests/run';
import { triggerName } from '../../core/triggers/trigger';
import { readProjectFile, writeProjectFile } from '../../host/project-files';
import { tracksPersonalTable } from '../../host/review/git-project';
import type { ProjectParams, RunTestsParams, SaveTestParams, TestList, TestRun } from '../protocol';
import type { Session } from '../session';
import { toWorkspaceEdit } from '../workspace-edit';
import { readAgain, requireProject } from './projects';
import { oneLine } from './symbols';

export function listTests({ workspace }: Session, { uri }: ProjectParams): TestList {
  const snapshot = workspace.snapshotFor(uri);
  const file = snapshot?.project.files.get(testsPathOf(snapshot.project));
  if (!snapshot || !file) return { cases: [] };
  const { cases, problems } = readCases(file);
  return {
    uri: snapshot.uriOf(file.path),
    error: problems[0]?.message,
    cases: cases.map(({ id, name, prompt, expected, at }) => ({
      id,
      label: oneLine(name ?? prompt),
      description: oneLine(describeExpectation(expected)),
      location: snapshot.locate(at),
    })),
  };
}

export function runCases(session: Session, params: RunTestsParams): TestRun {
  const snapshot = requireProject(session, params);
  const { root, project } = snapshot;
  const { results, uncovered } = runTests(
    project,
    session.workspace.trusted && tracksPersonalTable(root, project),
  );
  const wanted = params.ids && new Set(params.ids);
  return {
    results: results
      .filter((result) => wanted?.has(result.case.id) ?? true)
      .map(({ case: { id, at }, passed, skipped, expected, actual, explanation, note }) => ({
        id,
        passed,
        skipped,
        expected,
        actual,
        message: [...explanation, ...(note === undefined ? [] : [note])].join('\n'),
        location: snapshot.locate(at),
      })),
    uncovered: uncovered.map(({ trigger }) => oneLine(triggerName(trigger))),
  };
}

export async function saveTest(session: Session, params: SaveTestParams): Promise<Location> {
  const snapshot = requireProject(session, params);
  const { root, project } = snapshot;
  const path = testsPathOf(project);
  const file = project.files.get(path);
  const isOpen = snapshot.openDocument(path) !== undefined && !file?.unreadable;
  const before = isOpen ? file!.text : readProjectFile(root, path);
  const { edits, text, span } = appendCase(before ?? '', params.prompt, params.expect);
  if (isOpen) {
    const edit = toWorkspaceEdit(session.capabilities, snapshot, path, edits)!;
    const { applied } = await session.connection.workspace.applyEdit(edit);
    if (!applied) throw new FileError(path, t('The editor did not make the change. Try again.'));
  } else {
    writeProjectFile(root, path, before, text);
    readAgain(session, snapshot);
  }
  const after = TextDocument.create('', '', 0, text);
  return {
    uri: snapshot.uriOf(path),
    range: Range.create(after.positionAt(span.start), after.positionAt(span.end)),
  };
}
