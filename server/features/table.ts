import { t } from '@vscode/l10n';
import { Range } from 'vscode-languageserver';
import { groupBy } from '../../core/collections';
import { describeFault } from '../../core/matcher/describe-bypass';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { locateKeyword } from '../../core/tables/locate';
import { compiledTable, liveTable } from '../../core/tables/tables';
import { routingSignature } from '../../core/triggers/merge';
import type { Layer, Row } from '../../core/triggers/table';
import { triggerName } from '../../core/triggers/trigger';
import type { EffectiveTable, ProjectParams, TableEntry } from '../protocol';
import type { Session } from '../session';
import { standingOf } from '../standing';
import { requireProject } from './projects';

function layerTitle(layer: Layer): string {
  return { personal: t('Personal'), project: t('Project'), user: t('User'), default: t('Built-in') }[layer];
}

/** The table as it would be compiled, so that entries lead to their sources; those that the hook lacks are marked. */
export function effectiveTable(session: Session, params: ProjectParams): EffectiveTable {
  const snapshot = requireProject(session, params).withOwnTables();
  const { project } = snapshot;
  const [table, live] = [compiledTable(project), liveTable(project)];
  const inHook = table === live ? undefined : new Set(live.rows.map((row) => routingSignature(row.trigger)));

  function toEntry(row: Row): TableEntry {
    const { trigger, rank } = row;
    const { description, keywords, hints, required, priority = 0 } = trigger;
    const standing = standingOf(table, row);
    const isUncompiled = standing.state === 'active' && inHook?.has(routingSignature(trigger)) === false;
    return {
      name: triggerName(trigger),
      description,
      keywords,
      hints,
      required,
      priority,
      rank: rank + 1,
      location: snapshot.locate(locateKeyword(project, trigger)),
      ...standing,
      ...(isUncompiled && { state: 'uncompiled', note: t('The hook will see this once "compile" is run.') }),
    };
  }

  const layers = [...groupBy(table.rows, (row) => row.layer)].map(([id, rows]) => {
    const path = id === 'project' ? PROJECT_TABLE : rows[0]!.trigger.file;
    const uri = project.files.has(path) ? snapshot.uriOf(path) : undefined;
    return { id, title: layerTitle(id), uri, entries: rows.map(toEntry) };
  });
  const { fault } = table;
  if (!fault) return { layers };
  const location = {
    uri: snapshot.uriOf(fault.file),
    range: Range.create(fault.line - 1, 0, fault.line - 1, 0),
  };
  return { layers, fault: { message: describeFault(fault), location } };
}
