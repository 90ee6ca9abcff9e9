import {
  EMPTY_SLOT,
  EVERYDAY,
  probe,
  SLOT_LENGTH,
  STEPS_PER_UNIT,
  ZERO,
} from '../../core/mention/wording/model';

const SLOTS_PER_ENTRY = 1.35;

function valueOf(weight: number): number {
  const limit = EVERYDAY - ZERO - 1;
  return ZERO + Math.max(-limit, Math.min(limit, Math.round(weight * STEPS_PER_UNIT)));
}

/** Writes the hash table that `modelOf` reads. */
export function pack(everyday: ReadonlySet<string>, weights: ReadonlyMap<string, number>): string {
  // In the rare case that two entries cannot be told apart, the earlier one stays, so the order is by importance.
  const entries = [
    ...[...everyday].map((word) => [word, EVERYDAY] as const),
    ...[...weights]
      .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
      .map(([name, weight]) => [name, valueOf(weight)] as const)
      .filter(([, value]) => value !== ZERO),
  ];
  const slots = Array<string>(SLOT_LENGTH * Math.ceil(entries.length * SLOTS_PER_ENTRY)).fill(EMPTY_SLOT);
  for (const [name, value] of entries) {
    const [offset, ...check] = probe(slots, name);
    if (slots[offset] === EMPTY_SLOT) slots.splice(offset, SLOT_LENGTH, ...check, String.fromCharCode(value));
  }
  return slots.join('');
}
