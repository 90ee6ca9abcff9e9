import type { FeatureId, FEATURES } from '../core/config/features';
import type { UserConfig } from '../core/config/user-config';
import type { EventOf } from './event';

/** The events that a feature subscribes to. */
export type EventFor<Id extends FeatureId> = EventOf<(typeof FEATURES)[Id][number]['event']>;

export interface HookContext {
  /** The project's root. If the session has moved to a git worktree, the root where it began comes second. */
  readonly roots: readonly [string, ...string[]];
  readonly userConfig: UserConfig;
}

/** What one feature wants. The effects of all features become one reply. */
export interface Effect {
  /** For the user. */
  readonly message?: string;
  /** For the model. */
  readonly context?: string;
  /** Stops a tool call, and tells the model why. */
  readonly refusal?: string;
  /** Asks the user about a tool call, with this reason. */
  readonly question?: string;
  /** Grants a permission request, unless another effect has a question. */
  readonly allow?: boolean;
  /** Sends back an agent that wants to stop, with these instructions. */
  readonly keepGoing?: string;
}

/** The exports of a file in `hook/features/`, which is named after its feature. */
export interface Feature<Id extends FeatureId = FeatureId> {
  handle(event: EventFor<Id>, context: HookContext): Effect | undefined | Promise<Effect | undefined>;
}
