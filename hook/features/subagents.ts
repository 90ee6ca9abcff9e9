/** Records subagents, passes on the active mode, and sends one back once if its deliverables are missing. */
import { deliverablesOption } from '../../core/config/lifecycle-options';
import { isAgentNamed } from '../../core/session/agent-name';
import { textOf } from '../../core/session/fields';
import { projectText } from '../../core/session/project-text';
import { bothConfigFiles } from '../configs';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as ActiveMode from '../parts/active-mode';
import type * as ProjectFiles from '../parts/project-files';
import { stateOf } from '../session-state';

const MOST_DELIVERABLES = 2000;
const MAX_LENGTH = 2000;

function missingDeliverables(agent: string, context: HookContext): string[] {
  const paths = deliverablesOption(bothConfigFiles(context))
    .filter((entry) => isAgentNamed(entry.agent, agent))
    .flatMap((entry) => entry.paths);
  const isMissing = (path: string): boolean =>
    context.io.load<typeof ProjectFiles>('project-files').isMissing(context.root, path);
  return [...new Set(paths)]
    .slice(0, MOST_DELIVERABLES)
    .filter((path) => isMissing(path) && isMissing(path.normalize()));
}

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  const [id, name] = [textOf(event.agent_id), textOf(event.agent_type)];
  // The agent that compacts a conversation has no name.
  if (!name) return undefined;
  const state = stateOf(event, context);
  if (event.hook_event_name === 'SubagentStart') {
    state?.append('agents', { id, name, startedAt: state.now() });
    return { context: context.io.load<typeof ActiveMode>('active-mode').describe(event, context) };
  }

  const hasStoppedBefore = state?.entries('agents').some((entry) => entry.id === id && entry.stoppedAt);
  state?.append('agents', { id, name, stoppedAt: state.now() });
  const missing =
    hasStoppedBefore || event.stop_hook_active === true ? [] : missingDeliverables(name, context);
  if (missing.length === 0) return undefined;
  return {
    keepGoing: `Some of your deliverables are missing or empty. Write them, or say why you cannot.\n${projectText('Their paths from the project root', missing.join('\n'), MAX_LENGTH)}`,
  };
}
