/** Finds the siblings that may be like a skill without comparing every pair. */
import { areSiblings } from '../catalogue/placement';
import type { Profile, Profiles } from './profiles';

/** Each skill follows its rarest terms to this many others at most, which keeps the whole search linear. */
const MOST_VISITS = 400;
const MOST_NEIGHBOURS = 6;

/** A skill of the same name is a copy, or else a matter for `skill-duplicate-name`. */
export function neighboursOf(own: Profile, { byTerm }: Profiles): Profile[] {
  const shares = new Map<Profile, number>();
  let visits = 0;
  for (const { key, share } of own.terms) {
    for (const other of byTerm.get(key)!) {
      if (other.skill.name === own.skill.name || !areSiblings(own.skill, other.skill)) continue;
      if (++visits > MOST_VISITS) break;
      shares.set(other, (shares.get(other) ?? 0) + share + (other.byKey.get(key)?.share ?? 0));
    }
    if (visits > MOST_VISITS) break;
  }
  return [...shares]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_NEIGHBOURS)
    .map(([other]) => other);
}
