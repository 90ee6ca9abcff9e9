/** `claude --init` starts `.omao/`, and `claude --maintenance` prunes old state. */
import { t } from '@vscode/l10n';
import { initProject } from '../../host/init-project';
import { pruneState } from '../../host/state/prune';
import type { Effect, EventFor, HookContext } from '../feature';

export function handle({ task }: EventFor<'setup'>, { roots: [root] }: HookContext): Effect | undefined {
  const written = task === 'init' ? initProject(root) : [];
  if (written.length > 0) return { message: t('OMA Triggers wrote {0}', written.join(', ')) };
  const removed = task === 'maintenance' ? pruneState(root) : 0;
  return removed > 0 ? { message: t('OMA Triggers removed old state files: {0}', removed) } : undefined;
}
