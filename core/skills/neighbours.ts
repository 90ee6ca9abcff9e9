/** Finds the siblings most like a skill without comparing every pair. */
import { memoize } from '../collections';
import { areSiblings } from '../catalogue/placement';
import type { Profile, Profiles, WeightedTerm } from './profiles';

export interface Neighbour {
  readonly profile: Profile;
  /** From 0 to 1. */
  readonly similarity: number;
  /** Most telling first. */
  readonly shared: readonly WeightedTerm[];
}

/** Each skill follows its rarest terms to this many others at most, which keeps the whole search linear. */
const MOST_VISITS = 400;
const MOST_NEIGHBOURS = 6;
/** Different names do not set apart two descriptions with this cosine. */
const SAME_TEXT = 0.8;

/** Between the cosine and containment: a short description that retells part of a long one is like it. */
function scale(a: Profile, b: Profile): number {
  return Math.min(a.length, b.length) * Math.sqrt(a.length * b.length);
}

function compare(own: Profile, profile: Profile): Neighbour {
  const shared: WeightedTerm[] = [];
  let [product, describedProduct] = [0, 0];
  for (const term of own.terms.values()) {
    const match = profile.terms.get(term.key);
    if (!match) continue;
    const described = term.describedWorth * match.describedWorth;
    // That two names are alike says nothing about their purposes.
    const gain = term.inName && match.inName ? described : term.worth * match.worth;
    if (gain > 0) shared.push(term);
    product += gain;
    describedProduct += described;
  }
  const cosine = describedProduct / (own.describedLength * profile.describedLength);
  const similarity = Math.max(product / scale(own, profile), cosine >= SAME_TEXT ? cosine : 0);
  return { profile, shared, similarity: Math.min(1, similarity) };
}

function candidatesFor(own: Profile, { byTerm }: Profiles): Profile[] {
  const shares = new Map<Profile, number>();
  let visits = 0;
  for (const { key, worth } of own.terms.values()) {
    for (const other of byTerm.get(key)!) {
      if (++visits > MOST_VISITS) break;
      shares.set(other, (shares.get(other) ?? 0) + worth ** 2 / scale(own, other));
    }
  }
  const best: [Profile, number][] = [];
  for (const entry of shares) {
    const [other, share] = entry;
    if (
      share <= (best[MOST_NEIGHBOURS - 1]?.[1] ?? 0) ||
      other === own ||
      !areSiblings(own.skill, other.skill)
    )
      continue;
    best.splice(best.findLastIndex(([, kept]) => kept >= share) + 1, 0, entry);
    best.length = Math.min(best.length, MOST_NEIGHBOURS);
  }
  return best.map(([other]) => other);
}

/** For a set of skills, gives each one's neighbours, most similar first. */
export const neighbourFinder = memoize((profiles: Profiles) =>
  memoize((own: Profile): readonly Neighbour[] =>
    candidatesFor(own, profiles)
      .map((other) => compare(own, other))
      .filter(({ shared }) => shared.length > 0)
      .sort((a, b) => b.similarity - a.similarity),
  ),
);
