import { fieldValue, TRIGGER_FIELDS } from './fields';
import { isValid, type Trigger } from './trigger';

/**
 * The project layer as `compile` leaves it. The sources' triggers fill the places of their old `copies`, so
 * compiling never moves another entry. A hand-written entry wins a clash of ids.
 */
export function mergeSources(
  existing: readonly Trigger[],
  copies: ReadonlySet<Trigger>,
  fromSources: readonly Trigger[],
): Trigger[] {
  const takenIds = new Set(existing.filter((trigger) => !isOwned(trigger)).map((trigger) => trigger.id));
  const incoming = fromSources.filter(({ id }) => id === undefined || !takenIds.has(id));
  const lastCopy = existing.findLastIndex((trigger) => copies.has(trigger));
  if (lastCopy < 0) return [...existing, ...incoming];
  let next = 0;
  return existing.flatMap((trigger, index) => {
    if (!copies.has(trigger)) return [trigger];
    return index === lastCopy ? incoming.slice(next) : incoming.slice(next, ++next);
  });
}

export function isOwned(trigger: Trigger): boolean {
  return trigger.plugin !== undefined;
}

const ROUTING_FIELDS = TRIGGER_FIELDS.filter(({ role }) => role === 'routing');

/** Equal for two triggers that route every prompt alike. */
export function routingSignature(trigger: Trigger): string {
  return JSON.stringify([ROUTING_FIELDS.map((field) => fieldValue(trigger, field)), isValid(trigger)]);
}
