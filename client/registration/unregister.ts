import { describeRemoval } from '../../host/registration/describe';
import { unregister } from '../../host/registration/unregister';
import { inform } from '../widgets';
import type { HookState } from './hook-state';

export async function unregisterHook(hook: HookState): Promise<void> {
  inform(describeRemoval(await hook.change(unregister)).join(' '));
}
