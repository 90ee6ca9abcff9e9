import { match } from '../../core/matcher/match';
import type { Table } from '../../core/triggers/table';

const MOST_TRIGGERS = 50;

/** One line on why a prompt went where it did. It has the table's words, never the prompt's. */
export function describe(table: Table, prompt: string): string {
  const { bypass, candidates, winner } = match(table, prompt);
  const triggers = candidates.slice(0, MOST_TRIGGERS).map((candidate) => {
    const { row, keywordIndex, verdict } = candidate;
    const fired = candidate === winner ? 'won' : 'outranked';
    return {
      command: row.trigger.command.slice(0, 200),
      keyword: row.trigger.keywords[keywordIndex],
      layer: row.layer,
      outcome: verdict.type === 'fires' ? fired : verdict.type,
      mention: verdict.type === 'mention' ? verdict.mention.kind : undefined,
    };
  });
  const command = winner?.row.trigger.command ?? null;
  return JSON.stringify({ time: new Date().toISOString(), command, bypass, triggers });
}
