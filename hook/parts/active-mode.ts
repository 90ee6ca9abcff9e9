import { describeMode } from '../../core/session/mode';
import { projectText } from '../../core/session/project-text';
import { recordedMode } from '../../core/session/recorded-mode';
import type { HookContext, HookEvent } from '../feature';
import { readProjectJson } from '../read-json';
import { stateOf } from '../session-state';

const MAX_NAME_LENGTH = 200;

/** For the model: this session's own mode, else the one that the project records. */
export function describe(
  event: HookEvent,
  context: HookContext,
  onFault?: (error: unknown) => void,
): string | undefined {
  const state = stateOf(event, context);
  const own = state?.mode() ?? (event.hook_event_name === 'SessionStart' && state?.takeWaitingMode());
  if (own) return describeMode(own);
  const { found, faults } = recordedMode(
    {
      text: (file) => context.io.readProjectFile(context.root, file),
      json: (file) => readProjectJson(context, file),
    },
    event.session_id,
    Date.now(),
  );
  for (const fault of faults) onFault?.(fault);
  return found && projectText(`The active mode, as recorded in ${found.file}`, found.name, MAX_NAME_LENGTH);
}
