/** A transcript is counted a little at the end of each turn, so that the session's end finds little left to read. */
import { countOf } from '../core/session/fields';
import { agentRunsOf, type Summary } from '../core/session/summary';
import { addRows, type Tally } from '../core/session/tally';
import { readReplies, sessionTokens, sizeOf } from './claude-code/transcript';
import type { EventOf, HookEvent } from './event';
import type { HookContext } from './feature';
import { stateOf } from './session-state';

/** Counts from where the last count ended: one chunk, or all the rest if that is at most `maxBytes`. */
function count(event: HookEvent, context: HookContext, maxBytes?: number): Tally | undefined {
  const [path, state] = [event.transcript, stateOf(event, context)];
  const size = sizeOf(path);
  if (size === undefined) return undefined;
  const loaded = state?.lastEntry('tally');
  const saved = loaded?.path === path && countOf(loaded.end) <= size ? loaded : {};
  const start = countOf(saved.end);
  if (size - start > (maxBytes ?? Infinity)) return undefined;

  let [tally, end] = [addRows(saved, []), start];
  while (end < size) {
    const chunk = readReplies(path, end, size);
    if (chunk.end === end) break;
    [tally, end] = [addRows({ ...tally }, chunk.rows), chunk.end];
    if (maxBytes === undefined) break;
  }
  if (end > start) state?.append('tally', { path, end, ...tally });
  return tally;
}

export function countNextChunk(event: HookEvent, context: HookContext): void {
  count(event, context);
}

/** `maxBytes` is how much of the transcript may still be read. */
export function summarize(event: EventOf<'SessionEnd'>, context: HookContext, maxBytes: number): Summary {
  const tally = count(event, context, maxBytes);
  const total = sessionTokens(event.transcript);
  const tokens = total
    ? { ...total, includesSubagents: true }
    : tally && { ...tally.tokens, includesSubagents: false };
  return {
    session: event.session,
    endedAt: new Date().toISOString(),
    reason: event.reason,
    agents: tally?.agents ?? null,
    agentRuns: agentRunsOf(stateOf(event, context)?.entries('agents') ?? []),
    tools: tally?.tools ?? null,
    tokens: tokens ?? null,
  };
}
