import type { UserConfig } from '../core/config/user-config';
import type { Io } from './io';

/** What Claude Code sends. Nothing but the event's name is taken on trust. */
export interface HookEvent extends Readonly<Record<string, unknown>> {
  readonly hook_event_name: string;
}

export interface HookContext {
  readonly io: Io;
  readonly root: string;
  readonly userConfig: UserConfig;
  /** The user config as it was written, for the features that have options. */
  readonly userOptions: Readonly<Record<string, unknown>>;
}

/** What one feature wants. The effects of all features become one reply. */
export interface Effect {
  /** For the user. */
  readonly message?: string;
  /** For the model. */
  readonly context?: string;
  /** Stops a tool call, with this reason on stderr and exit code 2. */
  readonly refusal?: string;
  /** Has Claude Code ask the user about a tool call, with this reason. */
  readonly question?: string;
  /** Grants a permission request, unless another effect has a question. */
  readonly allow?: boolean;
  /** Sends back an agent that wants to stop, with these instructions. */
  readonly keepGoing?: string;
}

/** The exports of a file in `hook/features/`, which is named after its feature. */
export interface Feature {
  handle(event: HookEvent, context: HookContext): Effect | undefined | Promise<Effect | undefined>;
}
