import { t } from '@vscode/l10n';
import { Range, type Location } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { FileError } from '../../core/errors';
import { testsPathOf } from '../../core/project/misnamed';
import { describeExpectation, readCases } from '../../core/routing-tests/cases';
import { runTests, testedProject, type CaseResult } from '../../core/routing-tests/run';
import { casesFor, saveCase } from '../../core/routing-tests/save';
import { commandFor } from '../../core/tables/hook-note';
import { compiledTable } from '../../core/tables/tables';
import { isValid, triggerName } from '../../core/triggers/trigger';
import { readProjectFile, writeProjectFile } from '../../host/project-files';
import { tracksPersonalTable } from '../../host/review/git-project';
import type {
  ProjectParams,
  RunTestsParams,
  SaveTestParams,
  TestChoices,
  TestList,
  TestPromptParams,
  TestRun,
} from '../protocol';
import type { Session } from '../session';
import { toWorkspaceEdit } from '../workspace-edit';
import type { Snapshot } from '../workspace/snapshot';
import { nameOf, readAgain, requireProject } from './projects';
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

function isPersonalTracked({ workspace }: Session, { root, project }: Snapshot): boolean {
  return workspace.trusted && tracksPersonalTable(root, project);
}

/** An editor may show the first line alone, so it has the note as well as the chief reason. */
function messageOf({ note, explanation: [chief, ...others], passed, expected, actual }: CaseResult): string {
  const outcome = passed ? [] : [t('Expected {0}, but got {1}.', expected, actual)];
  return [[note, chief].filter(Boolean).join(' '), ...others, ...outcome].filter(Boolean).join('\n');
}

export function runCases(session: Session, params: RunTestsParams): TestRun {
  const snapshot = requireProject(session, params);
  const { results, uncovered } = runTests(snapshot.project, isPersonalTracked(session, snapshot));
  const wanted = params.ids && new Set(params.ids);
  return {
    results: results
      .filter((result) => wanted?.has(result.case.id) ?? true)
      .map((result) => {
        const {
          case: { id, at },
          passed,
          skipped,
          expected,
          actual,
          note,
        } = result;
        return {
          id,
          passed,
          skipped,
          expected,
          actual,
          note,
          message: messageOf(result),
          location: snapshot.locate(at),
        };
      }),
    uncovered: uncovered.map(({ trigger }) => oneLine(triggerName(trigger))),
  };
}

export function testChoices(session: Session, params: TestPromptParams): TestChoices {
  const snapshot = requireProject(session, params);
  const project = testedProject(snapshot.project, isPersonalTracked(session, snapshot));
  const table = compiledTable(project);
  const passing = commandFor(table, params.prompt);
  const saved = casesFor(project.files.get(testsPathOf(project))?.text ?? '', params.prompt)[0]?.expect;
  const commands = table.rows.flatMap(({ trigger }) => (isValid(trigger) ? trigger.command : []));
  const first = saved === undefined ? [passing] : [passing, saved];
  return { project: nameOf(session, snapshot), choices: [...new Set([...first, null, ...commands])], saved };
}

export async function saveTest(session: Session, params: SaveTestParams): Promise<Location> {
  const snapshot = requireProject(session, params);
  const { root, project } = snapshot;
  const path = testsPathOf(project);
  const file = project.files.get(path);
  const isOpen = snapshot.openDocument(path) !== undefined && !file?.unreadable;
  const before = isOpen ? file!.text : readProjectFile(root, path);
  const { edits, text, span } = saveCase(before ?? '', params.prompt, params.expect);
  if (edits.length > 0 && isOpen) {
    const edit = toWorkspaceEdit(session.capabilities, snapshot, path, edits)!;
    const { applied } = await session.connection.workspace.applyEdit(edit);
    if (!applied) throw new FileError(path, t('The editor did not make the change. Try again.'));
  } else if (edits.length > 0) {
    writeProjectFile(root, path, before, text);
    readAgain(session, snapshot);
  }
  const after = TextDocument.create('', '', 0, text);
  return {
    uri: snapshot.uriOf(path),
    range: Range.create(after.positionAt(span.start), after.positionAt(span.end)),
  };
}
