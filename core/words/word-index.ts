import type { Span } from '../text/span';
import { endsWord, startsWord } from './boundary';
import { codeAt, isSpaceOptional, isWhitespace } from './script';

/** The first places of each key that occurs. */
export type Found = Map<string, Span[]>;

/** A pasted log can hold a key 100,000 times, and few of those need a look. */
export const MOST_PLACES = 200;

/** A trie node that sorts its keys into children only when a prompt first reaches it. */
interface Branch {
  readonly keys: string[];
  /** The one of `keys` that ends here. */
  key: string | undefined;
  /** By character code. */
  children: Map<number, Branch> | undefined;
}

function expand(keys: readonly string[], depth: number): Map<number, Branch> {
  const children = new Map<number, Branch>();
  keys.forEach((key) => {
    if (key.length === depth) return;
    const code = key.charCodeAt(depth);
    let child = children.get(code);
    if (!child) children.set(code, (child = { keys: [], key: undefined, children: undefined }));
    if (key.length === depth + 1) child.key = key;
    child.keys.push(key);
  });
  return children;
}

function follow(
  root: Map<number, Branch>,
  text: string,
  start: number,
  add: (key: string, place: Span) => void,
): void {
  let branch = root.get(text.charCodeAt(start));
  if (!branch || !startsWord(text, start)) return;
  for (let end = start + 1, depth = 1; branch; depth++) {
    const key: string = branch.key ?? branch.keys[0]!;
    if (key.length === depth && endsWord(text, end)) add(key, { start, end });
    let code = codeAt(text, end++);
    if (isWhitespace(code)) {
      const before = text.charCodeAt(end - 2);
      while (isWhitespace(codeAt(text, end))) end++;
      code = isSpaceOptional(before, codeAt(text, end)) ? codeAt(text, end++) : 32;
    }
    if (end > text.length) return;
    // A lone key is compared in place: a node for each of its letters would be most of the trie.
    if (branch.keys.length > 1) branch = (branch.children ??= expand(branch.keys, depth)).get(code);
    else if (depth === key.length || key.charCodeAt(depth) !== code) return;
  }
}

/** Matches wherever a key could start. In a long text, V8's native scan is well ahead of a loop that starts cold. */
function startsOf(keys: Iterable<string>): RegExp {
  const escaped = (text: string): string =>
    text.replace(/[^a-z0-9]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  // Between two Latin letters there can be no optional space.
  const leads = new Set(Array.from(keys, (key) => escaped(/^[a-z0-9]{1,3}/.exec(key)?.[0] ?? key[0]!)));
  return new RegExp(`(?=${[...leads].join('|')})[^]`, 'g');
}

const LONG_TEXT = 10_000;
const FEW_KEYS = 200;
const NOTHING: readonly never[] = [];

/**
 * Finds any number of words in one pass over a text. The hook builds it anew for each prompt,
 * so it is a lazy trie: an automaton would cost more to build than it saves.
 */
export class WordIndex<Owner> {
  private readonly owners = new Map<string, Owner[]>();
  private root?: Map<number, Branch>;

  /** The keys come from `wordKey`. */
  add(keys: readonly string[], owner: Owner): void {
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index]!;
      const owners = this.owners.get(key);
      if (owners) {
        if (owners.at(-1) !== owner) owners.push(owner);
      } else if (key !== '') this.owners.set(key, [owner]);
    }
    this.root = undefined;
  }

  get(key: string): readonly Owner[] {
    return this.owners.get(key) ?? NOTHING;
  }

  /** Where each key occurs as a word in folded text, up to `MOST_PLACES` times. */
  find(text: string, from = 0): Found {
    const root = (this.root ??= expand([...this.owners.keys()], 0));
    const found: Found = new Map();
    const sought =
      text.length > LONG_TEXT && this.owners.size <= FEW_KEYS ? new Set(this.owners.keys()) : undefined;
    let starts: RegExp | undefined;
    const add = (key: string, place: Span): void => {
      const places = found.get(key);
      if (!places) found.set(key, [place]);
      else if (places.length < MOST_PLACES) places.push(place);
      else if (sought?.delete(key)) starts = undefined;
    };
    for (let start = from; start < text.length; start++) {
      if (sought) {
        if (sought.size === 0) break;
        (starts ??= startsOf(sought)).lastIndex = start;
        if (!starts.test(text)) break;
        start = starts.lastIndex - 1;
      }
      follow(root, text, start, add);
    }
    return found;
  }
}

/** The next places of one key. */
export function findWord(key: string, text: string, from: number): readonly Span[] {
  const index = new WordIndex<true>();
  index.add([key], true);
  return index.find(text, from).get(key) ?? NOTHING;
}
