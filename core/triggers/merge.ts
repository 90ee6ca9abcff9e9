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

/** Equal for two triggers that route every prompt alike. */
export function routingSignature(trigger: Trigger): string {
  const { keys, command, hints, required, priority, topic } = trigger;
  return JSON.stringify([keys, command, hints, required, priority ?? 0, topic, isValid(trigger)]);
}
