import { t } from '@vscode/l10n';
import { eventsOf } from '../../claude-settings/entries';
import { HOOK_EVENTS } from '../../claude-settings/events';
import { renameKey } from '../../edit/edit';
import { locateKey } from '../../project/project';
import { quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { fix, type Rule } from '../rule';
import { parsedFiles } from './scope';

export const unknownEvent: Rule = {
  id: 'hooks-unknown-event',
  severity: 'error',
  documentation: `A name under \`hooks\` that is not one of Claude Code's events.

Its hooks never run, and Claude Code before 2.1.101 ignores the whole file. A name that is not close to a known one
is only a warning, as it may be an event newer than this release.`,

  *check(project) {
    for (const { file, document } of parsedFiles(project)) {
      for (const [event] of eventsOf(document.value)) {
        if (HOOK_EVENTS.has(event)) continue;
        const at = locateKey(file, ['hooks', event]);
        const likely = didYouMean(event, HOOK_EVENTS.keys());
        yield likely
          ? {
              at,
              message: t(
                '{0} is not an event, so these hooks never run. Did you mean {1}?',
                quote(event),
                quote(likely),
              ),
              fixes: () => [
                fix(
                  t('Change to {0}', quote(likely)),
                  file.path,
                  renameKey(document, ['hooks', event], likely),
                ),
              ],
            }
          : {
              at,
              severity: 'warning',
              message: t(
                '{0} is not a known event. Unless it is a new one, rename or remove it.',
                quote(event),
              ),
            };
      }
    }
  },
};
