import { addTo } from '../collections';
import { findPasted } from './pasted';
import { MOST_PLACES, type Place } from './place';
import { forEachStart } from './script';
import { Branch, spellingsOf, type Spelling } from './trie';
import { Walk, type Report } from './walk';

/** The first places of each key that occurs, in the order of the text. */
export type Found = Map<string, Place[]>;

/** People type at the ends of a prompt. What lies further in than this is taken to be pasted. */
const TYPED_LENGTH = 1000;

const NOTHING: readonly never[] = [];

/** Of the places that start at one offset, the closest fit counts, and then the longest. */
function keepFirst(places: Place[]): Place[] {
  return places
    .sort((a, b) => a.start - b.start || a.fit - b.fit || b.end - a.end)
    .filter(({ start }, index) => start !== places[index - 1]?.start)
    .slice(0, MOST_PLACES);
}

/**
 * Finds any number of words in a text. The hook builds it anew for each prompt,
 * so it is a lazy trie: an automaton would cost more to build than it saves.
 */
export class WordIndex<Owner> {
  private readonly owners = new Map<string, Owner[]>();
  private trie?: { root: Branch; spellings: Spelling[] };

  /** A hint may lead a Korean compound, as 운영 does in 운영서버. A keyword that does so names something else. */
  constructor(private readonly kind: 'keywords' | 'hints' = 'keywords') {}

  /** The keys come from `wordKey`. */
  add(keys: readonly string[], owner: Owner): void {
    for (const key of keys) if (key !== '' && this.get(key).at(-1) !== owner) addTo(this.owners, key, owner);
    this.trie = undefined;
  }

  get(key: string): readonly Owner[] {
    return this.owners.get(key) ?? NOTHING;
  }

  keys(): Iterable<string> {
    return this.owners.keys();
  }

  /** Where each key occurs as a word in folded text, up to `MOST_PLACES` times. */
  find(text: string, from = 0): Found {
    const { root, spellings } = this.built();
    const found: Found = new Map();
    const report: Report = ({ key }, place) => addTo(found, key, place);
    const walkWith = (onFound: Report): Walk => new Walk(root, text, this.kind === 'hints', onFound);

    const start = Math.max(from, Math.min(TYPED_LENGTH, text.length));
    const end = Math.max(start, text.length - TYPED_LENGTH);
    const walk = walkWith(report);
    forEachStart(text, { start: from, end: start }, (offset) => walk.from(offset));
    forEachStart(text, { start: end, end: text.length }, (offset) => walk.from(offset));
    if (start < end) findPasted(text, { start, end }, spellings, walkWith, report);
    for (const [key, places] of found) if (places.length > 1) found.set(key, keepFirst(places));
    return found;
  }

  private built(): { root: Branch; spellings: Spelling[] } {
    if (!this.trie) {
      const spellings = [...this.owners.keys()].flatMap(spellingsOf);
      this.trie = { root: new Branch(spellings), spellings };
    }
    return this.trie;
  }
}

/** The next places of one key. */
export function findWord(key: string, text: string, from = 0): readonly Place[] {
  const index = new WordIndex<true>();
  index.add([key], true);
  return index.find(text, from).get(key) ?? NOTHING;
}
