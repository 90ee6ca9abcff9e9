/** How a trigger stands in its table, for the Triggers view and the code lenses. */
import { t } from '@vscode/l10n';
import { explain } from '../core/matcher/explain';
import { promptsFor, winningPrompt } from '../core/matcher/witness';
import { quoteAll } from '../core/text/display';
import { activeKeywords, type Row, type Table } from '../core/triggers/table';
import type { TableEntry } from './protocol';

export type Standing = Pick<TableEntry, 'state' | 'note' | 'example'>;

export function standingOf(table: Table, row: Row): Standing {
  // While a table file is broken nothing fires, which is not this trigger's fault.
  const sound = table.fault ? { ...table, fault: undefined } : table;
  const { keywords, keys, valid, problems } = row.trigger;
  const winning = winningPrompt(sound, row);
  if (winning !== undefined) {
    const taken = keywords.filter((_, index) => row.takenBy?.[index]);
    const note = taken.length > 0 ? t('A higher layer has taken {0}.', quoteAll(taken)) : undefined;
    return { state: 'active', note, example: winning };
  }
  const [active] = activeKeywords(row);
  const index = active ?? keys.findIndex(Boolean);
  const [example] = index < 0 ? [] : promptsFor(row.trigger, index);
  const verdict = explain(sound, example ?? '').triggers.find((candidate) => candidate.row === row);
  const state = !valid ? 'invalid' : active === undefined ? 'overridden' : 'unreachable';
  return { state, note: verdict?.reason ?? problems[0]?.message, example };
}
