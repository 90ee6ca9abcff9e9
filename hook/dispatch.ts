import { platform } from '#platform';
import { FEATURE_IDS, subscriptionsOf, type FeatureId } from '../core/config/features';
import type { UserConfig } from '../core/config/user-config';
import { findRoot } from '../host/locations';
import { loadUserConfig, slipsIn } from '../host/user-config';
import { rootInWorktree } from '../host/worktree';
import type { HookEvent } from './event';
import type { Effect, Feature, HookContext } from './feature';
import { LOAD_FEATURE } from './features';
import { failureNotice } from './notice';

/** The features that run for an event, in order. */
function featuresFor(event: HookEvent, { features }: UserConfig): FeatureId[] {
  const tool = 'call' in event ? event.call.tool : '';
  return FEATURE_IDS.filter(
    (id) =>
      features.includes(id) &&
      subscriptionsOf(id).some(
        ({ event: type, tools }) => type === event.type && (!tools || tools.includes(tool)),
      ),
  );
}

function rootsOf({ startFolder, folder }: HookEvent): HookContext['roots'] {
  const root = findRoot(startFolder ?? folder ?? platform.workingFolder());
  const worktree = startFolder && folder && folder !== startFolder && rootInWorktree(root, folder);
  return worktree ? [worktree, root] : [root];
}

/** A guard that cannot decide asks. Only a tool call has a place for the question. */
function failure(error: unknown, mayBeGuard: boolean): Effect {
  const message = failureNotice(error);
  return { message, question: mayBeGuard ? message : undefined };
}

/** Runs the features that the user has turned on. One that fails becomes a message, and the others still run. */
export async function dispatch(event: HookEvent): Promise<Effect[]> {
  const effects: Effect[] = [];
  let context: HookContext;
  try {
    context = { userConfig: loadUserConfig(), roots: rootsOf(event) };
    if (event.type === 'UserPromptSubmit')
      effects.push(...slipsIn(context.userConfig).map((slip) => failure(slip, false)));
  } catch (error) {
    return [failure(error, true)];
  }
  for (const id of featuresFor(event, context.userConfig)) {
    try {
      const feature = (await LOAD_FEATURE[id]()) as Feature;
      effects.push((await feature.handle(event, context)) ?? {});
    } catch (error) {
      effects.push(failure(error, id === 'guards'));
    }
  }
  return effects;
}
