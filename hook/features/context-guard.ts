/** Warns the user once when the context window is nearly full, and again only after it has been emptied. */
import { t } from '@vscode/l10n';
import { warningPercentOption } from '../../core/config/lifecycle-options';
import { countOf, fieldsOf, textOf, type Fields } from '../../core/session/fields';
import { sumOf, tokensOfReply } from '../../core/session/tally';
import { bothConfigFiles } from '../configs';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as Transcript from '../parts/transcript';
import { stateOf } from '../session-state';

/** For versions of Claude Code that do not send the window's size. */
const USUAL_WINDOW = 200_000;
const LARGE_WINDOW = 1_000_000;

const SIZE_SIGNS = /"usage"|"compact_boundary"/;
const WARNING = /The context is \d+% full/;

function tellsContextSize(row: Fields): boolean {
  if (row.isSidechain === true) return false;
  return row.subtype === 'compact_boundary' || (row.type === 'assistant' && sumOf(tokensOfReply(row)) > 0);
}

function percentFull(event: HookEvent, row: Fields): number {
  const used = sumOf(tokensOfReply(row));
  const window =
    countOf(fieldsOf(event.context_window).context_window_size) ||
    (used > USUAL_WINDOW ? LARGE_WINDOW : USUAL_WINDOW);
  return Math.min(100, Math.floor((100 * used) / window));
}

function isOurWarning({ attachment }: Fields): boolean {
  const { type, content } = fieldsOf(attachment);
  return type === 'hook_system_message' && WARNING.test(textOf(content) ?? '');
}

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  const { findLast } = context.io.load<typeof Transcript>('transcript');
  const path = textOf(event.transcript_path) ?? '';
  const newest = findLast(path, SIZE_SIGNS, tellsContextSize);
  if (!newest) return undefined;
  const level = warningPercentOption(...bothConfigFiles(context));
  const hasRoom = (row: Fields): boolean => tellsContextSize(row) && percentFull(event, row) < level;
  const isFull = !hasRoom(newest);

  const state = stateOf(event, context);
  let wasFull: boolean;
  if (state?.isKept()) {
    wasFull = state.lastEntry('context')?.isFull === true;
    if (isFull !== wasFull) state.append('context', { isFull });
  } else {
    // With nowhere to keep state, the transcript tells: Claude Code records each warning there.
    const signs = new RegExp(`${SIZE_SIGNS.source}|${WARNING.source}`);
    wasFull = isFull && isOurWarning(findLast(path, signs, (row) => isOurWarning(row) || hasRoom(row)) ?? {});
  }
  if (wasFull || !isFull) return undefined;
  return {
    message: t(
      'The context is {0}% full. Run /compact at a good moment, or start a new session.',
      percentFull(event, newest),
    ),
  };
}
