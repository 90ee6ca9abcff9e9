/** `claude --init` starts `.omao/`, and `claude --maintenance` prunes old state. */
import { t } from '@vscode/l10n';
import type { Effect, HookContext, HookEvent } from '../feature';
import type * as Upkeep from '../parts/upkeep';

export function handle({ trigger }: HookEvent, { io, root }: HookContext): Effect | undefined {
  const upkeep = io.load<typeof Upkeep>('upkeep');
  const written = trigger === 'init' ? upkeep.initProject(root) : [];
  if (written.length > 0) return { message: t('OMA Triggers wrote {0}', written.join(', ')) };
  const removed = trigger === 'maintenance' ? upkeep.pruneState(root) : 0;
  return removed > 0 ? { message: t('OMA Triggers removed old state files: {0}', removed) } : undefined;
}
