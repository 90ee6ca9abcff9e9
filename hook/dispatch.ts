import { isRecord } from '../core/collections';
import { subscriptionsOf, type FeatureId } from '../core/config/features';
import { readUserConfig, USER_CONFIG, type UserConfig } from '../core/config/user-config';
import { FileError, messageOf } from '../core/errors';
import { describeTooLong } from '../core/matcher/describe-bypass';
import { printable } from '../core/text/display';
import type { Effect, Feature, HookContext, HookEvent } from './feature';
import * as triggers from './features/triggers';
import type { Io } from './io';
import { readJson } from './read-json';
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

function loadUserConfig(io: Io): UserConfig {
  const text = io.readUserFile(USER_CONFIG);
  const { value, error } = text === undefined ? { value: {} } : readJson(io, text);
  if (error) throw new FileError(`${USER_CONFIG}:${error.line}`, error.message);
  return readUserConfig(value);
}

function isSubscribed(feature: FeatureId, { hook_event_name, tool_name }: HookEvent): boolean {
  return subscriptionsOf(feature).some(
    ({ event, tools }) => event === hook_event_name && (!tools || tools.includes(tool_name as string)),
  );
}

export function failure(error: unknown): Effect {
  return { message: `OMA Triggers: ${printable(messageOf(error))}` };
}

export async function dispatch(io: Io): Promise<Reply> {
  const input = io.readInput();
  if (io.env('OMA_DISABLE_TRIGGERS') === '1') return {};
  if (input === undefined) return replyTo(undefined, [failure(describeTooLong())]);

  const sent = parseEvent(input);
  const event = sent ?? { hook_event_name: 'UserPromptSubmit', prompt: input };
  const userConfig = loadUserConfig(io);
  const root = io.projectRoot(typeof event.cwd === 'string' ? event.cwd : undefined);
  const context: HookContext = { io, root, userConfig };

  const effects: Effect[] = [];
  for (const id of userConfig.features.filter((feature) => isSubscribed(feature, event))) {
    try {
      const feature = id === 'triggers' ? triggers : io.load<Feature>(id);
      const effect = await feature.handle(event, context);
      if (effect) effects.push(effect);
    } catch (error) {
      effects.push(failure(error));
    }
  }
  return replyTo(sent?.hook_event_name, effects);
}
