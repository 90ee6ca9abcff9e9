import type { HookContext, HookEvent } from './feature';
import type * as State from './parts/state';

export function stateOf(event: HookEvent, { io, root }: HookContext): State.SessionState | undefined {
  return io.load<typeof State>('state').open(root, event.session_id);
}
