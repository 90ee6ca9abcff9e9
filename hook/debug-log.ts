import { platform } from '#platform';
import { match } from '../core/matcher/match';
import type { Table } from '../core/triggers/table';
import { configFolder, statOf } from '../host/locations';
import { renameWithRetries } from '../host/write-text';

const MOST_TRIGGERS = 50;
const MAX_LOG_BYTES = 512 * 1024;

/** One line on why a prompt went where it did. It has the table's words, never the prompt's. */
function describe(table: Table, prompt: string): string {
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

export function logPrompt(table: Table, prompt: string): void {
  const folder = `${configFolder()}/logs`;
  const path = `${folder}/oma-triggers.log`;
  try {
    platform.makeFolder(folder);
    if ((statOf(path)?.size ?? 0) > MAX_LOG_BYTES) renameWithRetries(path, `${path}.1`);
    platform.append(path, `${describe(table, prompt)}\n`);
  } catch {
    // A log that cannot be written must not cost the user the suggestion.
  }
}
