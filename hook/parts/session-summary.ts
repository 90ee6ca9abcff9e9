/** A transcript is counted a little at the end of each turn, so that the session's end finds little left to read. */
import { countOf, textOf } from '../../core/session/fields';
import { agentRunsOf, type Summary } from '../../core/session/summary';
import { addRows, tokensOfSession, type Tally } from '../../core/session/tally';
import type { HookContext, HookEvent } from '../feature';
import { stateOf } from '../session-state';
import type * as Transcript from './transcript';

/** Counts from where the last count ended: one chunk, or all the rest if that is at most `maxBytes`. */
function count(event: HookEvent, context: HookContext, maxBytes?: number): Tally | undefined {
  const transcript = context.io.load<typeof Transcript>('transcript');
  const [path, state] = [textOf(event.transcript_path) ?? '', stateOf(event, context)];
  const size = transcript.sizeOf(path);
  if (size === undefined) return undefined;
  const loaded = state?.lastEntry('tally');
  const saved = loaded?.path === path && countOf(loaded.end) <= size ? loaded : {};
  const start = countOf(saved.end);
  if (size - start > (maxBytes ?? Infinity)) return undefined;

  let [tally, end] = [addRows(saved, []), start];
  while (end < size) {
    const chunk = transcript.readReplies(path, end, size);
    if (chunk.end === end) break;
    [tally, end] = [addRows({ ...tally }, chunk.rows), chunk.end];
    if (maxBytes === undefined) break;
  }
  if (end > start) state?.append('tally', { path, end, ...tally });
  return tally;
}

export function countSome(event: HookEvent, context: HookContext): void {
  count(event, context);
}

/** `maxBytes` is how much of the transcript may still be read. */
export function summarize(event: HookEvent, context: HookContext, maxBytes: number): Summary {
  const tally = count(event, context, maxBytes);
  const last = context.io
    .load<typeof Transcript>('transcript')
    .findLast(
      textOf(event.transcript_path) ?? '',
      /"cost-state"|"assistant"/,
      ({ type }) => type === 'cost-state' || type === 'assistant',
    );
  // A total that a reply follows is that of an earlier run of a resumed session.
  const tokens =
    last?.type === 'cost-state'
      ? { ...tokensOfSession(last), includesSubagents: true }
      : tally && { ...tally.tokens, includesSubagents: false };
  return {
    session: textOf(event.session_id),
    endedAt: new Date().toISOString(),
    reason: textOf(event.reason),
    agents: tally?.agents ?? null,
    agentRuns: agentRunsOf(stateOf(event, context)?.entries('agents') ?? []),
    tools: tally?.tools ?? null,
    tokens: tokens ?? null,
  };
}
