import { addTo } from '../collections';
import type { Span } from '../text/span';
import { endsWord, startsWord } from './boundary';
import { isSpaceOptional, isWhitespace } from './script';

/** A trie node that sorts its keys into children only when a prompt first reaches it. */
interface Branch {
  readonly keys: string[];
  /** The key that ends here. */
  key?: string;
  children?: Map<number, Branch>;
}

function expand(branch: Branch, depth: number): Map<number, Branch> {
  const children = new Map<number, Branch>();
  for (const key of branch.keys) {
    const code = key.charCodeAt(depth);
    if (Number.isNaN(code)) continue;
    let child = children.get(code);
    if (!child) children.set(code, (child = { keys: [] }));
    if (key.length === depth + 1) child.key = key;
    else child.keys.push(key);
  }
  return (branch.children = children);
}

const NOTHING: readonly never[] = [];

/**
 * Finds any number of words in one pass over a text. The hook builds it anew for each prompt,
 * so it is a lazy trie: an automaton would cost more to build than it saves.
 */
export class WordIndex<Owner> {
  private readonly owners = new Map<string, Owner[]>();
  private root?: Map<number, Branch>;

  /** `key` comes from `wordKey`. */
  add(key: string, owner: Owner): void {
    if (key !== '' && this.owners.get(key)?.at(-1) !== owner) addTo(this.owners, key, owner);
    this.root = undefined;
  }

  get(key: string): readonly Owner[] {
    return this.owners.get(key) ?? NOTHING;
  }

  /** Where each key occurs as a word in folded text. */
  find(text: string): Map<string, Span[]> {
    const root = (this.root ??= expand({ keys: [...this.owners.keys()] }, 0));
    const found = new Map<string, Span[]>();
    for (let start = 0; start < text.length; start++) {
      const first = root.get(text.charCodeAt(start));
      if (first && startsWord(text, start)) follow(first, text, start, found);
    }
    return found;
  }
}

function follow(first: Branch, text: string, start: number, found: Map<string, Span[]>): void {
  let branch: Branch | undefined = first;
  for (let end = start + 1, depth = 1; branch; depth++) {
    if (branch.key !== undefined && endsWord(text, end)) addTo(found, branch.key, { start, end });
    if (end === text.length || branch.keys.length === 0) return;
    let code = text.charCodeAt(end++);
    if (isWhitespace(code)) {
      const before = text.charCodeAt(end - 2);
      while (isWhitespace(text.charCodeAt(end))) end++;
      code = isSpaceOptional(before, text.charCodeAt(end)) ? text.charCodeAt(end++) : 32;
    }
    branch = (branch.children ?? expand(branch, depth)).get(code);
  }
}
