import { t } from '@vscode/l10n';
import { Range, type Location } from 'vscode-languageserver';
import { groupBy } from '../../core/collections';
import { describeFault } from '../../core/matcher/describe-bypass';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { locateStart } from '../../core/project/project';
import { hookTable } from '../../core/tables/hook-note';
import { compiledTable } from '../../core/tables/tables';
import type { Layer, Row } from '../../core/triggers/table';
import { triggerName } from '../../core/triggers/trigger';
import { outgoingRows, standingWithHook } from '../hook-standing';
import { locateRow } from '../locate-trigger';
import type { EffectiveTable, ProjectParams, TableEntry } from '../protocol';
import type { Session } from '../session';
import type { Standing } from '../standing';
import type { Snapshot } from '../workspace/snapshot';
import { requireProject } from './projects';

function layerTitle(layer: Layer): string {
  return { personal: t('Personal'), project: t('Project'), user: t('User'), default: t('Built-in') }[layer];
}

const LAYERS: readonly Layer[] = ['personal', 'project', 'user', 'default'];

interface Listed {
  readonly row: Row;
  readonly standing: Standing;
  readonly location?: Location;
}

function toEntry({ row: { trigger, rank }, standing, location }: Listed): TableEntry {
  const { description, keywords, hints, required, priority = 0 } = trigger;
  const name = triggerName(trigger);
  return { name, description, keywords, hints, required, priority, rank: rank + 1, location, ...standing };
}

/** An entry that an unsaved edit removed has no place left in its file. */
function locateOutgoing(snapshot: Snapshot, row: Row): Location | undefined {
  const { files, saved } = snapshot.project;
  const { file } = row.trigger;
  const isEdited = saved && saved.files.get(file)?.text !== files.get(file)?.text;
  return isEdited ? snapshot.locate(locateStart(file)) : locateRow(snapshot, row);
}

/** The table as it would be compiled, so that entries lead to their sources. Where the hook differs, they say so. */
export function effectiveTable(session: Session, params: ProjectParams): EffectiveTable {
  const snapshot = requireProject(session, params).withOwnTables();
  const { project } = snapshot;
  const table = compiledTable(project);
  const listed = [
    ...table.rows.map((row) => ({
      row,
      standing: standingWithHook(project, table, row),
      location: locateRow(snapshot, row),
    })),
    ...outgoingRows(project, table).map((one) => ({ ...one, location: locateOutgoing(snapshot, one.row) })),
  ].sort((a, b) => LAYERS.indexOf(a.row.layer) - LAYERS.indexOf(b.row.layer));

  const layers = [...groupBy(listed, ({ row }) => row.layer)].map(([id, rows]) => {
    const path = id === 'project' ? PROJECT_TABLE : rows[0]!.row.trigger.file;
    const uri = project.files.has(path) ? snapshot.uriOf(path) : undefined;
    return { id, title: layerTitle(id), uri, entries: rows.map(toEntry) };
  });
  const { fault } = table;
  if (!fault) return { layers };
  const location = {
    uri: snapshot.uriOf(fault.file),
    range: Range.create(fault.line - 1, 0, fault.line - 1, 0),
  };
  return {
    layers,
    fault: { message: describeFault(fault), isSaved: hookTable(project).fault !== undefined, location },
  };
}
