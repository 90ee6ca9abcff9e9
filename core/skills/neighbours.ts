/** Finds the siblings that may be like a skill without comparing every pair. */
import { areSiblings } from '../catalogue/placement';
import { memoize } from '../collections';
import type { Profile, Profiles } from './profiles';

/** Each skill follows its weightiest terms to this many others at most, which keeps the whole search linear. */
const MOST_VISITS = 400;
const MOST_NEIGHBOURS = 6;

/** A sum for each skill, which is all zeros between searches. */
const sumsFor = memoize(({ all }: Profiles) => new Float64Array(all.length));

/** A skill of the same name is a copy, or else a matter for `skill-duplicate-name`. */
export function neighboursOf({ skill, terms }: Profile, profiles: Profiles): Profile[] {
  const sums = sumsFor(profiles);
  const met: number[] = [];
  let visits = 0;
  for (const { key, share } of terms) {
    for (const holder of profiles.byTerm.get(key)!) {
      if (++visits > MOST_VISITS) break;
      if (sums[holder.index] === 0) met.push(holder.index);
      sums[holder.index]! += share + holder.share;
    }
  }

  const best: { other: Profile; sum: number }[] = [];
  for (const index of met) {
    const sum = sums[index]!;
    sums[index] = 0;
    if (sum <= (best[MOST_NEIGHBOURS - 1]?.sum ?? 0)) continue;
    const other = profiles.all[index]!;
    if (other.skill.name === skill.name || !areSiblings(skill, other.skill)) continue;
    best.splice(best.findLastIndex((kept) => kept.sum >= sum) + 1, 0, { other, sum });
    best.length = Math.min(best.length, MOST_NEIGHBOURS);
  }
  return best.map(({ other }) => other);
}
