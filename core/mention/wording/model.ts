import { hashOf } from '../../text/hash';
import { table } from './weights.json';

/** What was learned from the labelled prompts. */
export interface Model {
  /** How much a feature speaks for a request, in log odds. */
  weightOf(feature: string): number;
  /** Whether a word is common in prompts, and so no name that a team coined. */
  isEveryday(word: string): boolean;
}

// The weights are a hash table in one string, so that there is nothing to build when the hook starts.
// A slot is three characters: two are a check on the feature, and the last is its weight.
export const SLOT_LENGTH = 3;
export const EMPTY_SLOT = ' ';
export const ZERO = 0x4f;
export const STEPS_PER_UNIT = 30;
/** The value of an everyday word, which is past any weight. */
export const EVERYDAY = 0x7e;

const checkCharacter = (bits: number): string => String.fromCharCode(0x23 + (bits % 89));

/** Gives the offset of the feature's slot, or of the empty one where it would go, and its check. */
export function probe(slots: string | readonly string[], feature: string): [number, string, string] {
  const hash = hashOf(feature);
  const [first, second] = [checkCharacter(hash >>> 1), checkCharacter(hash >>> 15)];
  let offset = ((hash >>> 8) * SLOT_LENGTH) % slots.length;
  while (slots[offset] !== EMPTY_SLOT && (slots[offset] !== first || slots[offset + 1] !== second))
    offset = (offset + SLOT_LENGTH) % slots.length;
  return [offset, first, second];
}

/** A word without its English ending, so that "merging" is as everyday as "merge". */
export const stemOf = (word: string): string => word.replace(/(?:ing|ed|e?s|e)$/, '');

export function modelOf(slots: string): Model {
  function valueOf(feature: string): number {
    const [offset] = probe(slots, feature);
    return slots[offset] === EMPTY_SLOT ? ZERO : slots.charCodeAt(offset + 2);
  }
  return {
    weightOf(feature) {
      const value = valueOf(feature);
      return value === EVERYDAY ? 0 : (value - ZERO) / STEPS_PER_UNIT;
    },
    isEveryday: (word) => valueOf(stemOf(word)) === EVERYDAY,
  };
}

export const SHIPPED_MODEL = modelOf(table);
