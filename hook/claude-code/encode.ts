/** Turns the effects of all features into the one reply that Claude Code reads. */
import { MAX_REPLY_LENGTH } from '../../core/limits';
import { truncate } from '../../core/text/display';
import type { HookEvent } from '../event';
import type { Effect } from '../feature';

export interface Reply {
  readonly stdout?: string;
  readonly stderr?: string;
  /** With 1, Claude Code shows stderr to the user. With 2, it stops the tool call and shows stderr to the model. */
  readonly exitCode?: 1 | 2;
}

const MAX_MESSAGE_LENGTH = 1000;

function joined(effects: readonly Effect[], part: keyof Effect, limit: number): string | undefined {
  const texts = new Set(effects.map((effect) => effect[part]).filter(Boolean));
  return texts.size > 0 ? truncate([...texts].join('\n\n'), limit) : undefined;
}

/** The fields of the reply that depend on the event. Text for the model is cut to `room`. */
function eventFields({ type, promptId }: HookEvent, effects: readonly Effect[], room: number): object {
  const output = (fields: object): object => ({ hookSpecificOutput: { hookEventName: type, ...fields } });
  const question = joined(effects, 'question', MAX_MESSAGE_LENGTH);
  if (type === 'PreToolUse' && question)
    return output({ permissionDecision: 'ask', permissionDecisionReason: question });
  if (type === 'PermissionRequest' && !question && effects.some(({ allow }) => allow))
    return output({ decision: { behavior: 'allow' } });
  const keepGoing = joined(effects, 'keepGoing', room);
  // Older versions, which send no prompt id, continue a turn only on a block. Newer ones show a block as a problem.
  if (keepGoing && !promptId) return { decision: 'block', reason: keepGoing };
  const additionalContext = keepGoing ?? joined(effects, 'context', room);
  return additionalContext ? output({ additionalContext }) : {};
}

/** Without an event, only the message for the user is given. */
export function encode(event: HookEvent | undefined, effects: readonly Effect[]): Reply {
  const refusal = joined(effects, 'refusal', MAX_MESSAGE_LENGTH);
  if (refusal && event?.type === 'PreToolUse') return { stderr: `${refusal}\n`, exitCode: 2 };

  const systemMessage = joined(effects, 'message', MAX_MESSAGE_LENGTH);
  // Here all of stdout, even JSON, becomes the summariser's instructions.
  if (event?.type === 'PreCompact')
    return { stdout: joined(effects, 'context', MAX_REPLY_LENGTH - 1), stderr: systemMessage };
  // Here stdout is discarded.
  if (event?.type === 'SessionEnd') return systemMessage ? { stderr: `${systemMessage}\n`, exitCode: 1 } : {};

  for (let room = MAX_REPLY_LENGTH; ; room = Math.floor(room * 0.9)) {
    const json = JSON.stringify({ systemMessage, ...(event && eventFields(event, effects, room)) });
    if (json === '{}') return {};
    if (json.length < MAX_REPLY_LENGTH - 1) return { stdout: `${json}\n` };
  }
}
