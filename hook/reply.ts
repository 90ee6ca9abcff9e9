import { MAX_REPLY_LENGTH } from '../core/limits';
import { truncate } from '../core/text/display';
import type { Effect } from './feature';

export interface Reply {
  readonly stdout?: string;
  readonly stderr?: string;
  readonly exitCode?: 2;
}

const MAX_MESSAGE_LENGTH = 1000;

function joined(effects: readonly Effect[], part: keyof Effect, limit: number): string | undefined {
  const texts = new Set(effects.map((effect) => effect[part]).filter(Boolean));
  return texts.size > 0 ? truncate([...texts].join('\n\n'), limit) : undefined;
}

function eventOutput(eventName: string, effects: readonly Effect[], room: number): object | undefined {
  const question = joined(effects, 'question', MAX_MESSAGE_LENGTH);
  if (eventName === 'PreToolUse' && question)
    return { permissionDecision: 'ask', permissionDecisionReason: question };
  if (eventName === 'PermissionRequest' && !question && effects.some(({ allow }) => allow))
    return { decision: { behavior: 'allow' } };
  const additionalContext = joined(effects, 'context', room);
  return additionalContext ? { additionalContext } : undefined;
}

/** Without an event's name the input was typed by hand, and only the user's message is wanted. */
export function replyTo(eventName: string | undefined, effects: readonly Effect[]): Reply {
  const refusal = joined(effects, 'refusal', MAX_MESSAGE_LENGTH);
  if (refusal && eventName === 'PreToolUse') return { stderr: `${refusal}\n`, exitCode: 2 };

  const systemMessage = joined(effects, 'message', MAX_MESSAGE_LENGTH);
  // Here all of stdout, even JSON, becomes the summariser's instructions.
  if (eventName === 'PreCompact')
    return { stdout: joined(effects, 'context', MAX_REPLY_LENGTH - 1), stderr: systemMessage };

  for (let room = MAX_REPLY_LENGTH; ; room = Math.floor(room * 0.9)) {
    const output = eventName && eventOutput(eventName, effects, room);
    const reason = joined(effects, 'keepGoing', room);
    if (!systemMessage && !output && !reason) return {};
    const stdout = `${JSON.stringify({
      systemMessage,
      decision: reason && 'block',
      reason,
      hookSpecificOutput: output ? { hookEventName: eventName, ...output } : undefined,
    })}\n`;
    if (stdout.length < MAX_REPLY_LENGTH) return { stdout };
  }
}
