/** Gives short guidance after a failed tool call, and tells an agent that repeats itself to change approach. */
import { fingerprintOf, guidanceFor } from '../../core/session/failure';
import { fieldsOf, textOf } from '../../core/session/fields';
import type { Effect, HookContext, HookEvent } from '../feature';
import { stateOf } from '../session-state';

const TOO_MANY_FAILURES = 3;

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  const error = textOf(event.error);
  if (!error || event.is_interrupt === true) return undefined;
  // The model words the description anew for each try.
  const input = { ...fieldsOf(event.tool_input), description: undefined };
  const failure = fingerprintOf([event.agent_id, event.tool_name, input], error);
  const state = stateOf(event, context);
  state?.append('failures', { failure });
  const count = state?.entries('failures').filter((entry) => entry.failure === failure).length ?? 0;
  if (count < TOO_MANY_FAILURES) return { context: guidanceFor(error) };
  return {
    context: `This same call has now failed ${count} times in the same way. Do not repeat it. Change approach: find the cause first, try another way, or ask the user.`,
  };
}
