/** Writes what a session did to `.omao/sessions/<id>.json`. */
import type { EventFor, HookContext } from '../feature';
import { stateOf } from '../session-state';
import { countNextChunk, summarize } from '../session-summary';

/** Claude Code's exit waits for the hook. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

export function handle(event: EventFor<'summary'>, context: HookContext): undefined {
  const state = stateOf(event, context);
  if (!state?.isKept()) return;
  if (event.type === 'Stop') countNextChunk(event, context);
  else state.saveSummary(summarize(event, context, MAX_UNREAD_BYTES));
}
