import { describeMode } from '../../core/lifecycle/mode';
import { projectText } from '../../core/lifecycle/project-text';
import { RECORDED_MODE_FILES, recordedModeName } from '../../core/lifecycle/recorded-mode';
import type { HookContext, HookEvent } from '../feature';
import { readProjectJson } from '../read-json';
import { stateOf } from '../session-state';

const MAX_NAME_LENGTH = 200;

/** For the model: this session's own mode, else the one that the project records. */
export function describe(event: HookEvent, context: HookContext): string | undefined {
  const own = stateOf(event, context)?.mode();
  if (own) return describeMode(own);
  for (const file of RECORDED_MODE_FILES) {
    const text = context.io.readProjectFile(context.root, file)?.trim();
    if (!text) continue;
    const value = /^[{["]/.test(text) ? readProjectJson(context, file) : text;
    const name = recordedModeName(value, event.session_id, Date.now());
    if (name) return projectText(`The active mode, as recorded in ${file}`, name, MAX_NAME_LENGTH);
  }
  return undefined;
}
