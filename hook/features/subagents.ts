/** Records subagents, passes on the active mode, and sends one back once if its deliverables are missing. */
import { platform } from '#platform';
import { deliverablesOption } from '../../core/config/lifecycle-options';
import { isAgentNamed } from '../../core/session/agent-name';
import { projectText } from '../../core/session/project-text';
import { statOf } from '../../host/locations';
import { pathInProject } from '../../host/project-files';
import { describeActiveMode } from '../active-mode';
import type { Effect, EventFor, HookContext } from '../feature';
import { allConfigFiles } from '../project';
import { stateOf } from '../session-state';

const MOST_DELIVERABLES = 2000;
const MAX_LENGTH = 2000;

/** Whether a file or folder is absent or empty. Never for a path out of the project: no agent is sent to write there. */
function isMissing(root: string, path: string): boolean {
  if (pathInProject(root, path) === undefined) return false;
  const place = platform.path.resolve(root, path);
  const entry = statOf(place);
  return entry?.isDirectory() ? platform.list(place).length === 0 : !entry?.size;
}

function missingDeliverables(agent: string, context: HookContext): string[] {
  const paths = deliverablesOption(allConfigFiles(context))
    .filter((entry) => isAgentNamed(entry.agent, agent))
    .flatMap((entry) => entry.paths);
  const [root] = context.roots;
  return [...new Set(paths)]
    .slice(0, MOST_DELIVERABLES)
    .filter((path) => isMissing(root, path) && isMissing(root, path.normalize()));
}

export function handle(event: EventFor<'subagents'>, context: HookContext): Effect | undefined {
  const { agentId: id, agentName: name } = event;
  // The agent that compacts a conversation has no name.
  if (!name) return undefined;
  const state = stateOf(event, context);
  if (event.type === 'SubagentStart') {
    state?.append('agents', { id, name, startedAt: new Date().toISOString() });
    return { context: describeActiveMode(event, context) };
  }

  const hasStoppedBefore = state?.entries('agents').some((entry) => entry.id === id && entry.stoppedAt);
  state?.append('agents', { id, name, stoppedAt: new Date().toISOString() });
  const missing = hasStoppedBefore || event.isContinuation ? [] : missingDeliverables(name, context);
  if (missing.length === 0) return undefined;
  return {
    keepGoing: `Some of your deliverables are missing or empty. Write them, or say why you cannot.\n${projectText('Their paths from the project root', missing.join('\n'), MAX_LENGTH)}`,
  };
}
