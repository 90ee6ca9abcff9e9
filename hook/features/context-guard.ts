/** Warns the user once when the context window is nearly full, and again only after it has been emptied. */
import { t } from '@vscode/l10n';
import { warningPercentOption } from '../../core/config/lifecycle-options';
import { contextSize, wasShownSince } from '../claude-code/transcript';
import type { Effect, EventFor, HookContext } from '../feature';
import { projectConfigFiles, userConfigFile } from '../project';
import { stateOf } from '../session-state';

/** For versions of Claude Code that do not send the window's size. */
const USUAL_WINDOW = 200_000;
const LARGE_WINDOW = 1_000_000;

/** Finds the warning in any language. */
const WARNING = /\d%.*\/compact/;

export function handle(event: EventFor<'context-guard'>, context: HookContext): Effect | undefined {
  const used = contextSize(event.transcript);
  if (used === undefined) return undefined;
  function percentOf(tokens: number): number {
    const window = event.contextWindow ?? (tokens > USUAL_WINDOW ? LARGE_WINDOW : USUAL_WINDOW);
    return Math.min(100, Math.floor((100 * tokens) / window));
  }
  const level = warningPercentOption(userConfigFile(context), projectConfigFiles(context));
  const hasRoom = (tokens: number): boolean => percentOf(tokens) < level;
  const isFull = !hasRoom(used);

  const state = stateOf(event, context);
  let wasFull: boolean;
  if (state?.isKept()) {
    wasFull = state.lastEntry('context')?.isFull === true;
    if (isFull !== wasFull) state.append('context', { isFull });
  } else {
    // Without `.omao/` nothing is stored, so the last warning is looked for in the transcript.
    wasFull = isFull && wasShownSince(event.transcript, WARNING, hasRoom);
  }
  if (wasFull || !isFull) return undefined;
  return {
    message: t(
      'The context is {0}% full. Run /compact at a good moment, or start a new session.',
      percentOf(used),
    ),
  };
}
