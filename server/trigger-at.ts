/** From a place in a file to the trigger that is written there. */
import { groupBy, memoize } from '../core/collections';
import type { ValuePath } from '../core/document/document';
import type { Project } from '../core/project/project';
import { tableFor, withOwnTables } from '../core/tables/tables';
import type { Row, Table } from '../core/triggers/table';
import type { Source } from './workspace/snapshot';

export type TriggerPart =
  | { readonly type: 'keyword' | 'hint' | 'required'; readonly index: number }
  | { readonly type: 'command' | 'priority' | 'other' };

export interface TriggerPlace {
  readonly project: Project;
  readonly table: Table;
  readonly row: Row;
  readonly part: TriggerPart;
}

const rowsByFile = memoize((table: Table) => groupBy(table.rows, (row) => row.trigger.file));

/** The triggers of a file, best rank first, in the table against which they are previewed. */
export function rowsOf({ snapshot, file }: Source): { project: Project; table: Table; rows: readonly Row[] } {
  const project = withOwnTables(snapshot.project);
  const table = tableFor(project, file.path);
  return { project, table, rows: rowsByFile(table).get(file.path) ?? [] };
}

function startsWith(path: ValuePath, prefix: ValuePath): boolean {
  return prefix.every((step, index) => path[index] === step);
}

function partAt({ trigger }: Row, path: ValuePath): TriggerPart {
  const last = path.at(-1);
  const index = typeof last === 'number' ? last : 0;
  if (startsWith(path, trigger.keywordsPath)) return { type: 'keyword', index };
  if (startsWith(path, trigger.commandPath)) return { type: 'command' };
  const field = path[trigger.path.length];
  if (field === 'context_hints') return { type: 'hint', index };
  if (field === 'context_required') return { type: 'required', index };
  return { type: field === 'priority' ? 'priority' : 'other' };
}

export function triggerAt(source: Source, path: ValuePath): TriggerPlace | undefined {
  const { project, table, rows } = rowsOf(source);
  const row = rows.find(({ trigger }) => startsWith(path, trigger.path));
  return row && { project, table, row, part: partAt(row, path) };
}
