/** A project's tables: the live one that the hook reads, and the one that `compile` would make of it. */
import { memoize } from '../collections';
import { configError } from '../config/guard-keys';
import { readProjectConfig, type ProjectConfig } from '../config/project-config';
import type { SyntaxProblem } from '../document/document';
import { sensitivityTest } from '../triggers/command';
import { faultOf } from '../triggers/fault';
import { mergeSources } from '../triggers/merge';
import { refuseRepeatedGuards } from '../triggers/repeated-guards';
import type { Trigger } from '../triggers/trigger';
import { accountedFor } from './evidence';
import { triggerSources } from './sources';
import { resolveTable, type Layers, type Table, type TableFault } from '../triggers/table';
import { readTable, type TriggerList } from '../triggers/trigger-list';
import { PERSONAL_TABLE, PROJECT_CONFIG, PROJECT_TABLE, USER_TABLE } from '../project/file-kind';
import { documentOf, filesOf, withFiles, type Project, type SourceFile } from '../project/project';

export const tableFileOf = memoize((file: SourceFile): TriggerList & { fault?: TableFault } => {
  const document = documentOf(file);
  const list = refuseRepeatedGuards(document, readTable(document.value, file.path));
  return { ...list, fault: faultOf(file.path, document, list) };
});

/** While an editor has it open, the user table is a file of the config folder's own project, with its edits. */
function userTableOf({ files, machine }: Project): SourceFile | undefined {
  const claude = machine?.claude;
  const open = claude && claude.project === claude.config ? files.get(USER_TABLE) : undefined;
  return open ? { ...open, kind: 'own-table' } : machine?.ownTables?.user();
}

/**
 * The project as this user's hook sees it. `check`, `test`, `diff` and `compile` do without these tables,
 * so that a team gets one result.
 */
export const withOwnTables = memoize((project: Project): Project => {
  const own = project.machine?.ownTables;
  const personal = project.files.has(PERSONAL_TABLE) ? undefined : own?.inMainCheckout();
  const files = [personal, userTableOf(project)].filter((file) => file !== undefined);
  const saved = project.saved && withOwnTables(project.saved);
  return files.length > 0 ? withFiles({ ...project, saved }, files) : project;
});

const isUserTable = ({ path }: SourceFile): boolean => path.replaceAll('\\', '/').endsWith(USER_TABLE);

function liveLayers(snapshot: Project): Layers {
  const { files, defaults } = snapshot;
  const own = filesOf(snapshot, 'own-table');
  const [personal, project, user] = [
    files.get(PERSONAL_TABLE) ?? own.find((file) => !isUserTable(file)),
    files.get(PROJECT_TABLE),
    own.find(isUserTable),
  ].map((file) => file && tableFileOf(file));
  const isSensitive = sensitivityTest(configErrorOf(snapshot) ? undefined : [configOf(snapshot)]);
  return {
    personal,
    project,
    user,
    defaults,
    fault: personal?.fault ?? project?.fault ?? user?.fault,
    isSensitive,
  };
}

export const liveTable = memoize((project: Project): Table => resolveTable(liveLayers(project)));

function projectEntries({ files }: Project): readonly Trigger[] {
  const file = files.get(PROJECT_TABLE);
  return file ? tableFileOf(file).triggers : [];
}

/** The entries of the project's table that `compile` rewrites or removes. It keeps all others as they are. */
export const compiledCopies = memoize((project: Project): ReadonlySet<Trigger> =>
  accountedFor(project, projectEntries(project)),
);

/** False where there is nothing to compile: the table is simply the table. */
export function isCompiledHere(project: Project): boolean {
  return triggerSources(project).length > 0 || compiledCopies(project).size > 0;
}

/** The project layer after `compile`, with the sources' triggers in place of their copies. */
export const mergedTriggers = memoize((project: Project): readonly Trigger[] => {
  const fromSources = triggerSources(project).flatMap((source) => source.triggers);
  return mergeSources(projectEntries(project), compiledCopies(project), fromSources);
});

/** Its rows point at the sources, not at their compiled copies. */
export const compiledTable = memoize((project: Project): Table => {
  if (!isCompiledHere(project)) return liveTable(project);
  const layers = liveLayers(project);
  return resolveTable({ ...layers, project: { ...layers.project, triggers: mergedTriggers(project) } });
});

/** A table file outside `.omao/`, as if it were a project's only one. */
export const looseTable = memoize((file: SourceFile): Table =>
  resolveTable({ [isUserTable(file) ? 'user' : 'project']: tableFileOf(file), defaults: false }),
);

/** `triggers.json` is a common name, so a file outside `.omao/` must also look like ours. */
export function hasTableShape(file: SourceFile): boolean {
  const { triggers } = tableFileOf(file);
  return (
    file.named === true ||
    isUserTable(file) ||
    triggers.some(({ keywords, command }) => keywords.length > 0 && command !== '')
  );
}

/** The table against which the triggers of a file are previewed. */
export function tableFor(project: Project, path: string | undefined): Table {
  const file = path === undefined ? undefined : project.files.get(path);
  if (file?.kind === 'loose-table' && hasTableShape(file)) return looseTable(file);
  const isSource = file !== undefined && triggerSources(project).some((source) => source.file === file);
  return isSource ? compiledTable(project) : liveTable(project);
}

export function configErrorOf({ files }: Project): SyntaxProblem | undefined {
  const file = files.get(PROJECT_CONFIG);
  return file && configError(documentOf(file));
}

export const configOf = memoize((project: Project): ProjectConfig => {
  const file = project.files.get(PROJECT_CONFIG);
  return readProjectConfig(file && documentOf(file).value);
});
