/** Warns the user once when the context window is nearly full, and again only after it has been emptied. */
import { t } from '@vscode/l10n';
import { warningPercentOption } from '../../core/config/lifecycle-options';
import { countOf, fieldsOf, textOf, type Fields } from '../../core/lifecycle/fields';
import { sumOf, tokensOfReply } from '../../core/lifecycle/tally';
import { bothConfigFiles } from '../configs';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as Transcript from '../parts/transcript';
import { stateOf } from '../session-state';

/** For versions of Claude Code that do not send the window's size. */
const USUAL_WINDOW = 200_000;
const LARGE_WINDOW = 1_000_000;

function tellsContextSize(row: Fields): boolean {
  if (row.isSidechain === true) return false;
  return row.subtype === 'compact_boundary' || (row.type === 'assistant' && sumOf(tokensOfReply(row)) > 0);
}

export function handle(event: HookEvent, context: HookContext): Effect | undefined {
  const state = stateOf(event, context);
  if (!state?.isKept()) return undefined;
  const row = context.io
    .load<typeof Transcript>('transcript')
    .findLast(textOf(event.transcript_path) ?? '', /"usage"|"compact_boundary"/, tellsContextSize);
  if (!row) return undefined;
  const used = sumOf(tokensOfReply(row));
  const window =
    countOf(fieldsOf(event.context_window).context_window_size) ||
    (used > USUAL_WINDOW ? LARGE_WINDOW : USUAL_WINDOW);
  const percent = Math.min(100, Math.floor((100 * used) / window));
  const isFull = percent >= warningPercentOption(...bothConfigFiles(context));
  const wasFull = state.entries('context').at(-1)?.isFull === true;
  if (isFull !== wasFull) state.append('context', { isFull });
  if (wasFull || !isFull) return undefined;
  return {
    message: t('The context is {0}% full. Run /compact at a good moment, or start a new session.', percent),
  };
}
