/** What keeps the table as it would be compiled from being known, or from being written. */
import { t } from '@vscode/l10n';
import { isRecord, memoize } from '../collections';
import { pathAt } from '../document/document';
import { UserError } from '../errors';
import { fileKindOf, PROJECT_CONFIG, PROJECT_TABLE } from '../project/file-kind';
import { describeMisnamed, misnamedFiles, type MisnamedFile } from '../project/misnamed';
import { documentOf, locateValue, positionsOf, type Location, type Project } from '../project/project';
import { configErrorOf, liveTable, tableFileOf } from '../tables/tables';
import { quote } from '../text/display';
import { faultOf } from '../triggers/fault';
import { triggerSources, type TriggerSource } from '../tables/sources';
import type { TableFault } from '../triggers/table';
import { firstProblem, isValid } from '../triggers/trigger';

export function faultAt(project: Project, { file, span }: Location, message: string): TableFault {
  return { file, line: positionsOf(project.files.get(file)!)(span.start).line, message };
}

export function misnamedFault(project: Project, file: MisnamedFile): TableFault {
  return { file: file.path, line: 1, message: describeMisnamed(project, file) };
}

function sourceFault(project: Project, source: TriggerSource): TableFault | undefined {
  const { path, kind } = source.file;
  const document = documentOf(source.file);
  const fault = faultOf(path, document, source);
  if (fault) return fault;
  // An emptied file must not pass for a plugin that has given up its triggers.
  if (kind === 'plugin-source' && !isRecord(document.value))
    return { file: path, line: 1, message: t('The file must have keys such as "plugin" and "triggers".') };
  const repeated = document.repeatedKeys.find(
    ({ again }) => pathAt(document, again.start).path[0] === 'triggers',
  );
  if (!repeated) return undefined;
  const message = t('{0} is given twice, so the first would be lost.', quote(repeated.name));
  return faultAt(project, { file: path, span: repeated.again }, message);
}

const unreadableSources = memoize((project: Project): readonly TableFault[] =>
  triggerSources(project).flatMap((source) => sourceFault(project, source) ?? []),
);

/** Compiling only the sound fields of such a trigger could drop its guard. */
function invalidSourceTriggers(project: Project): TableFault[] {
  return triggerSources(project).flatMap(({ file, triggers }) =>
    triggers
      .filter((trigger) => !isValid(trigger))
      .map(firstProblem)
      .map(({ path, message }) => faultAt(project, locateValue(file, path), message)),
  );
}

export function unreadableFiles(project: Project): readonly TableFault[] {
  const { fault } = liveTable(project);
  return [...(fault ? [fault] : []), ...unreadableSources(project)];
}

function misnamedInputs(project: Project): TableFault[] {
  return misnamedFiles(project)
    .filter(({ intended }) => intended === PROJECT_TABLE || fileKindOf(intended) === 'plugin-source')
    .map((file) => misnamedFault(project, file));
}

/** The personal table is not written, so a fault in it does not matter here. */
export function compileFaults(project: Project): readonly TableFault[] {
  const table = project.files.get(PROJECT_TABLE);
  const fault = table && tableFileOf(table).fault;
  const unreadable = [...(fault ? [fault] : []), ...unreadableSources(project), ...misnamedInputs(project)];
  return unreadable.length > 0 ? unreadable : invalidSourceTriggers(project);
}

export function configFaults(project: Project): TableFault[] {
  const error = configErrorOf(project);
  return error ? [faultAt(project, { file: PROJECT_CONFIG, span: error.span }, error.message)] : [];
}

export function faultLine({ file, line, message }: TableFault): string {
  return `${file}:${line}: ${message}`;
}

/** Throws if there is any fault, naming each under the heading. */
export function refuseFaults(heading: string, faults: readonly TableFault[]): void {
  if (faults.length > 0) throw new UserError([heading, ...faults.map(faultLine)].join('\n'));
}
