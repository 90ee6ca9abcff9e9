/** Suggests a command for a prompt. Most prompts have no keyword, and load nothing that judges one. */
import { platform } from '#platform';
import { describeFault, describeTooLong } from '../../core/matcher/describe-bypass';
import { search } from '../../core/matcher/search';
import type { Effect, EventFor, HookContext } from '../feature';
import { readLiveTable } from '../live-table';
import { notice } from '../notice';

export async function handle(
  { prompt }: EventFor<'triggers'>,
  context: HookContext,
): Promise<Effect | undefined> {
  if (prompt === undefined) return undefined;
  const live = readLiveTable(context, prompt);
  const { table } = live;
  const found = search(table, prompt);
  if (platform.env('OMA_TRIGGER_DEBUG') === '1') (await import('../debug-log')).logPrompt(table, prompt);
  if (found.bypass === 'unreadable-table') return { message: notice(describeFault(table.fault!)) };
  if (found.bypass === 'too-long') return { message: notice(describeTooLong()) };
  if (found.rows.length === 0) return undefined;
  return (await import('../suggestion')).suggestionFor(live, found, context);
}
