/** Writes what a session did to `.omao/sessions/<id>.json`. */
import type { HookContext, HookEvent } from '../feature';
import type * as SessionSummary from '../parts/session-summary';
import { stateOf } from '../session-state';

/** Claude Code's exit waits for the hook. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

export function handle(event: HookEvent, context: HookContext): undefined {
  const state = stateOf(event, context);
  if (!state?.isKept()) return;
  const { countSome, summarize } = context.io.load<typeof SessionSummary>('session-summary');
  if (event.hook_event_name === 'Stop') countSome(event, context);
  else state.saveSummary(summarize(event, context, MAX_UNREAD_BYTES));
}
