/** Gives short guidance after a failed tool call, and tells an agent that repeats itself to change approach. */
import { fingerprintOf, guidanceFor } from '../../core/session/failure';
import type { Effect, EventFor, HookContext } from '../feature';
import { stateOf } from '../session-state';

const TOO_MANY_FAILURES = 3;

export function handle(event: EventFor<'recovery'>, context: HookContext): Effect | undefined {
  const { agentId, call, error, isInterrupt } = event;
  if (!error || isInterrupt) return undefined;
  const failure = fingerprintOf([agentId, call.tool, call.identity], error);
  const state = stateOf(event, context);
  state?.append('failures', { failure });
  const count = state?.entries('failures').filter((entry) => entry.failure === failure).length ?? 0;
  if (count < TOO_MANY_FAILURES) return { context: guidanceFor(error) };
  return {
    context: `This same call has now failed ${count} times in the same way. Do not repeat it. Change approach: find the cause first, try another way, or ask the user.`,
  };
}
