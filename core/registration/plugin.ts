/** The hook as a Claude Code plugin. Its entries cover every feature, and the hook ignores those that are off. */
import { FEATURE_IDS, subscriptionsOf } from '../config/features';
import { groupsByEvent, type Start } from './groups';

export const PLUGIN = 'oma-triggers';
export const PLUGIN_HOOKS = 'hooks/hooks.json';
export const PLUGIN_ROOT = '${CLAUDE_PLUGIN_ROOT}';

/** From any marketplace. The id may go into a command, and may come from a cloned project. */
export function isOurPlugin(id: string): boolean {
  return new RegExp(`^${PLUGIN}@[\\w.-]+$`).test(id);
}

export function pluginHooks(start: Start): object {
  return { hooks: Object.fromEntries(groupsByEvent(FEATURE_IDS.flatMap(subscriptionsOf), () => start)) };
}
