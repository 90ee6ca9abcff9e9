import { fieldValue, TRIGGER_FIELDS } from './fields';
import { isValid, type Trigger } from './trigger';

/**
 * The project layer as `compile` leaves it. Hand-written entries keep their places and win a clash of ids;
 * the sources' triggers fill the places of the owned entries, so compiling never reorders the two kinds.
 */
export function mergeSources(existing: readonly Trigger[], fromSources: readonly Trigger[]): Trigger[] {
  const takenIds = new Set(existing.filter((trigger) => !isOwned(trigger)).map((trigger) => trigger.id));
  const incoming = fromSources.filter(({ id }) => id === undefined || !takenIds.has(id));
  const lastOwned = existing.findLastIndex(isOwned);
  let next = 0;
  const merged = existing.flatMap((trigger, index) => {
    if (!isOwned(trigger)) return [trigger];
    return index === lastOwned ? incoming.slice(next) : incoming.slice(next, ++next);
  });
  return lastOwned < 0 ? [...merged, ...incoming] : merged;
}

export function isOwned(trigger: Trigger): boolean {
  return trigger.plugin !== undefined;
}

const ROUTING_FIELDS = TRIGGER_FIELDS.filter(({ role }) => role === 'routing');

/** Equal for two triggers that route every prompt alike. */
export function routingSignature(trigger: Trigger): string {
  return JSON.stringify([ROUTING_FIELDS.map((field) => fieldValue(trigger, field)), isValid(trigger)]);
}
