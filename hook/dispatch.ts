import { t } from '@vscode/l10n';
import { isRecord } from '../core/collections';
import { FEATURE_IDS, subscriptionsOf, type FeatureId } from '../core/config/features';
import { readUserConfig, USER_CONFIG } from '../core/config/user-config';
import { FileError } from '../core/errors';
import { describeTooLong } from '../core/matcher/describe-bypass';
import type { Effect, Feature, HookContext, HookEvent } from './feature';
import * as triggers from './features/triggers';
import type { Io } from './io';
import { failureNotice } from './notice';
import { jsonValue } from './read-json';
import { replyTo, type Reply } from './reply';

function parseEvent(input: string): HookEvent | undefined {
  if (!input.trimStart().startsWith('{')) return undefined;
  try {
    const value: unknown = JSON.parse(input.trimStart());
    if (!isRecord(value)) return undefined;
    if (typeof value.hook_event_name === 'string') return value as HookEvent;
    return typeof value.prompt === 'string' ? { ...value, hook_event_name: 'UserPromptSubmit' } : undefined;
  } catch {
    return undefined;
  }
}

function readUserOptions(io: Io): HookContext['userOptions'] {
  const value = jsonValue(io, USER_CONFIG, io.readUserFile(USER_CONFIG) ?? '{}');
  if (isRecord(value) && Array.isArray(value.features ?? [])) return value;
  throw new FileError(USER_CONFIG, t('It must be an object, and its "features" a list.'));
}

function isSubscribed(feature: FeatureId, { hook_event_name, tool_name }: HookEvent): boolean {
  return subscriptionsOf(feature).some(
    ({ event, tools }) => event === hook_event_name && (!tools || tools.includes(tool_name as string)),
  );
}

export function failure(error: unknown): Effect {
  return { message: failureNotice(error) };
}

/** A guard that cannot decide asks. Only a tool call has a place for the question. */
function guardFailure(error: unknown): Effect {
  const { message } = failure(error);
  return { message, question: message };
}

async function runFeatures(event: HookEvent, io: Io): Promise<Effect[]> {
  const userOptions = readUserOptions(io);
  const userConfig = readUserConfig(userOptions);
  const root = io.projectRoot(typeof event.cwd === 'string' ? event.cwd : undefined);
  const context: HookContext = { io, root, userConfig, userOptions };

  const effects: Effect[] = [];
  for (const id of FEATURE_IDS) {
    if (!userConfig.features.includes(id) || !isSubscribed(id, event)) continue;
    try {
      const feature = id === 'triggers' ? triggers : io.load<Feature>(id);
      const effect = await feature.handle(event, context);
      if (effect) effects.push(effect);
    } catch (error) {
      effects.push(id === 'guards' ? guardFailure(error) : failure(error));
    }
  }
  return effects;
}

export async function dispatch(io: Io): Promise<Reply> {
  const input = io.readInput();
  if (io.env('OMA_DISABLE_TRIGGERS') === '1') return {};
  if (input === undefined) return replyTo(undefined, [failure(describeTooLong())]);

  const sent = parseEvent(input);
  const event = sent ?? { hook_event_name: 'UserPromptSubmit', prompt: input };
  // Without the user config there is no telling whether guards are on.
  const effects = await runFeatures(event, io).catch((error: unknown) => [guardFailure(error)]);
  return replyTo(sent?.hook_event_name, effects);
}
