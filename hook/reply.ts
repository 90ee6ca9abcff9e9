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
  const texts = effects.map((effect) => effect[part]).filter(Boolean);
  return texts.length > 0 ? truncate(texts.join('\n\n'), limit) : undefined;
}

/** Without an event's name the input was typed by hand, and only the user's message is wanted. */
export function replyTo(eventName: string | undefined, effects: readonly Effect[]): Reply {
  const refusal = joined(effects, 'refusal', MAX_MESSAGE_LENGTH);
  if (refusal && eventName === 'PreToolUse') return { stderr: `${refusal}\n`, exitCode: 2 };

  const systemMessage = joined(effects, 'message', MAX_MESSAGE_LENGTH);
  for (let room = MAX_REPLY_LENGTH; ; room = Math.floor(room * 0.9)) {
    const additionalContext = eventName && joined(effects, 'context', room);
    if (!systemMessage && !additionalContext) return {};
    const hookSpecificOutput = additionalContext
      ? { hookEventName: eventName, additionalContext }
      : undefined;
    const stdout = `${JSON.stringify({ systemMessage, hookSpecificOutput })}\n`;
    if (stdout.length < MAX_REPLY_LENGTH) return { stdout };
  }
}
