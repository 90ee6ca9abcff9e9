/** Posts a session's summary to the chats in the user config. A project's config has no say in it. */
import { platform } from '#platform';
import { t } from '@vscode/l10n';
import { notifyOption, serviceProblem } from '../../core/config/lifecycle-options';
import { fieldsOf } from '../../core/session/fields';
import { SERVICES } from '../../core/session/services';
import { summaryText } from '../../core/session/summary-text';
import type { Effect, EventFor, HookContext } from '../feature';
import { notice } from '../notice';
import { userConfigFile } from '../project';
import { summarize } from '../session-summary';

/** This much of a transcript can be counted in about the time that a webhook takes. */
const MAX_UNREAD_BYTES = 256 * 1024 * 1024;

export async function handle(event: EventFor<'notify'>, context: HookContext): Promise<Effect | undefined> {
  if (event.userStays) return undefined;
  const targets = Object.entries(notifyOption(userConfigFile(context)));
  if (targets.length === 0) return undefined;
  const summary = summarize(event, context, MAX_UNREAD_BYTES);
  const text = summaryText(platform.path.basename(context.roots.at(-1)!), summary);

  const failures = await Promise.all(
    targets.map(async ([name, settings]) => {
      const problem = serviceProblem(name, settings);
      if (problem) return problem;
      const { url, body } = SERVICES.get(name)!(fieldsOf(settings), text);
      const { post } = await import('../webhook');
      const reason = await post(url, body);
      return reason && t('Nothing was posted to {0}. {1}', name, reason);
    }),
  );
  return { message: failures.flatMap((failure) => (failure ? notice(failure) : [])).join('\n') };
}
