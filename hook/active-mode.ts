import { describeMode } from '../core/session/mode';
import { projectText } from '../core/session/project-text';
import { recordedMode } from '../core/session/recorded-mode';
import type { HookEvent } from './event';
import type { HookContext } from './feature';
import { readFile, readJsonFile } from './project';
import { stateOf } from './session-state';

const MAX_NAME_LENGTH = 200;

/** For the model: this session's own mode, else the one that the project records. */
export function describeActiveMode(
  event: HookEvent,
  context: HookContext,
  onFault?: (error: unknown) => void,
): string | undefined {
  const state = stateOf(event, context);
  const own = state?.mode() ?? (event.type === 'SessionStart' && state?.takeWaitingMode());
  if (own) return describeMode(own);
  const { found, faults } = recordedMode(
    {
      text: (file) => readFile(context, file),
      json: (file) => readJsonFile(context, file),
    },
    event.session,
    Date.now(),
  );
  for (const fault of faults) onFault?.(fault);
  return found && projectText(`The active mode, as recorded in ${found.file}`, found.name, MAX_NAME_LENGTH);
}
