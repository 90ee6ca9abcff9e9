/** Remembers ids by their hashes. For a million turns, a `Set` would take more memory than all the rest of `stats`. */

const FIRST_SIZE = 1024;
const MOST_FILLED = 0.75;

/** 53 bits, and never 0, which marks a free slot. */
function hashOf(id: string): number {
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;
  for (let index = 0; index < id.length; index++) {
    high = Math.imul(high ^ id.charCodeAt(index), 0x01000193);
    low = Math.imul((low ^ (low >>> 15)) + id.charCodeAt(index), 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0) || 1;
}

/** The slot that holds a hash, or the free one where it belongs. */
function slotOf(slots: Float64Array, hash: number): number {
  const mask = slots.length - 1;
  let slot = hash & mask;
  while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) & mask;
  return slot;
}

export class SeenIds {
  private slots = new Float64Array(FIRST_SIZE);
  private count = 0;

  /** Whether the id is new. */
  add(id: string): boolean {
    const hash = hashOf(id);
    const slot = slotOf(this.slots, hash);
    if (this.slots[slot] === hash) return false;
    this.slots[slot] = hash;
    if (++this.count > this.slots.length * MOST_FILLED) this.grow();
    return true;
  }

  private grow(): void {
    const larger = new Float64Array(this.slots.length * 2);
    for (const hash of this.slots) if (hash !== 0) larger[slotOf(larger, hash)] = hash;
    this.slots = larger;
  }
}
