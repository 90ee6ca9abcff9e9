/** Which files and rows the trigger rules look at, so that one fault is reported in one place. */
import { memoize } from '../../collections';
import { filesOf, type Project, type SourceFile } from '../../project/project';
import {
  compiledCopies,
  compiledTable,
  hasTableShape,
  isCompiledHere,
  liveTable,
  looseTable,
} from '../../tables/tables';
import { routingSignature } from '../../triggers/merge';
import { triggerSources } from '../../tables/sources';
import type { Row, Table } from '../../triggers/table';

export interface Scope {
  readonly table: Table;
  /** The rows to report on. */
  readonly rows: readonly Row[];
}

export const tableFiles = memoize((project: Project): SourceFile[] => [
  ...filesOf(project, 'table'),
  ...filesOf(project, 'loose-table').filter(hasTableShape),
]);

/** The JSON and YAML files in our own formats. */
export function dataFiles(project: Project): SourceFile[] {
  return [...tableFiles(project), ...filesOf(project, 'plugin-source', 'kiro-meta', 'tests', 'config')];
}

/** Without its fault, a half-typed table is still checked as far as it can be read. */
const scopeOf = memoize((table: Table): Scope => ({
  table: table.fault ? { ...table, fault: undefined } : table,
  rows: table.rows.filter(({ layer }) => layer !== 'default'),
}));

/** The table as it would be compiled, whose rows are the sources, and each table outside `.omao/`. */
export const scopes = memoize((project: Project): Scope[] => {
  const loose = tableFiles(project).filter(({ kind }) => kind === 'loose-table');
  return [compiledTable(project), ...loose.map(looseTable)].map(scopeOf);
});

/** For the rules about safety: also the compiled entries that differ from their source, as the hook runs those. */
export const safetyScopes = memoize((project: Project): Scope[] => {
  if (!isCompiledHere(project)) return scopes(project);
  const current = new Set(triggerSources(project).flatMap(({ triggers }) => triggers.map(routingSignature)));
  const { table, rows } = scopeOf(liveTable(project));
  const stale = rows.filter(
    ({ trigger }) => compiledCopies(project).has(trigger) && !current.has(routingSignature(trigger)),
  );
  return [...scopes(project), { table, rows: stale }];
});
