/** Keeps a session at the mode that was started for it. */
import { t } from '@vscode/l10n';
import { countOf } from '../../core/session/fields';
import { describeMode } from '../../core/session/mode';
import { asksUser, declaresDone, MODE_DONE } from '../../core/session/turn-end';
import { quote } from '../../core/text/display';
import type { Effect, EventFor, HookContext } from '../feature';
import { stateOf, type SessionState } from '../session-state';

const MOST_CONTINUATIONS = 10;

/** Which stop of the user's prompt this is, from 1. Claude Code's own count starts again with every tool call. */
function countStop(
  { promptId: prompt, isContinuation }: EventFor<'persistent-mode'>,
  state: SessionState,
): number {
  const last = state.lastEntry('stops');
  const isSamePrompt = isContinuation || (prompt !== undefined && last?.prompt === prompt);
  const count = isSamePrompt ? countOf(last?.count) + 1 : 1;
  state.append('stops', { prompt, count });
  return count;
}

export function handle(event: EventFor<'persistent-mode'>, context: HookContext): Effect | undefined {
  const state = stateOf(event, context);
  const mode = state?.mode() ?? state?.takeWaitingMode();
  if (!state || !mode) return undefined;
  const name = quote(mode.name);
  if (declaresDone(event.reply)) {
    state.stopMode();
    return { message: t('The mode {0} has ended.', name) };
  }
  const count = countStop(event, state);
  if (asksUser(event.reply) || event.waitsForAgent) return undefined;
  if (count > MOST_CONTINUATIONS) {
    return {
      message: t(
        'The mode {0} has paused after {1} continuations. Your next prompt resumes it, and "oma-triggers mode stop" ends it.',
        name,
        MOST_CONTINUATIONS,
      ),
    };
  }
  return {
    keepGoing: [
      `${describeMode(mode)} Carry on with the work that is left (continuation ${count} of ${MOST_CONTINUATIONS}).`,
      'If you need a decision or an approval, ask the user and stop: this message is neither.',
      `If the work is complete, or the user has asked you to stop, end your reply with the line ${MODE_DONE}`,
    ].join('\n'),
  };
}
