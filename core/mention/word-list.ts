import { isBlank } from './characters';

/** Searching the source is the quicker way for one prompt, and a set for many. */
const SEARCHES_BEFORE_INDEXING = 200;

/** Cues separated by white space; `_` joins the words of a phrase. */
export class WordList {
  private searches = 0;
  private entries: Set<string> | undefined;
  /** Every word of every entry. */
  private vocabulary: Set<string> | undefined;

  constructor(private readonly source: string) {}

  has(entry: string | undefined): boolean {
    if (!entry) return false;
    if (this.entries) return this.entries.has(entry);
    const { source } = this;
    if (++this.searches === SEARCHES_BEFORE_INDEXING) {
      const entries = source.replaceAll('\n', ' ');
      this.entries = new Set(entries.split(' '));
      this.vocabulary = new Set(entries.replaceAll('_', ' ').split(' '));
    }
    for (let index = source.indexOf(entry); index >= 0; index = source.indexOf(entry, index + 1)) {
      if (isBlank(source.charCodeAt(index - 1)) && isBlank(source.charCodeAt(index + entry.length)))
        return true;
    }
    return false;
  }

  /** The number of words in the longest entry that starts at `index`, or 0. */
  startingAt(words: readonly string[], index: number): number {
    let entry = words[index];
    if (!entry || this.vocabulary?.has(entry) === false) return 0;
    let longest = Number(this.has(entry));
    for (let next = index + 1; next < words.length && this.source.includes((entry += '_')); next++) {
      entry += words[next];
      if (this.has(entry)) longest = next - index + 1;
    }
    return longest;
  }

  /** The number of words in the longest entry that ends at `index`, or 0. */
  endingAt(words: readonly string[], index: number): number {
    let entry = words[index];
    if (!entry || this.vocabulary?.has(entry) === false) return 0;
    let longest = Number(this.has(entry));
    for (let first = index - 1; first >= 0 && this.source.includes((entry = `_${entry}`)); first--) {
      entry = words[first] + entry;
      if (this.has(entry)) longest = index - first + 1;
    }
    return longest;
  }

  /** The index of the first word from `from` up to `to` at which an entry starts, or -1. */
  find(words: readonly string[], from: number, to: number): number {
    for (let index = from; index < to; index++) if (this.startingAt(words, index)) return index;
    return -1;
  }

  /** The length of the longest entry that `text` starts with, or 0. */
  prefixOf(text = ''): number {
    let length = Math.min(text.length, 6);
    while (length > 0 && !this.has(text.slice(0, length))) length--;
    return length;
  }

  /** The length of the longest entry that `text` ends with, or 0. */
  suffixOf(text = ''): number {
    let length = Math.min(text.length, 5);
    while (length > 0 && !this.has(text.slice(-length))) length--;
    return length;
  }
}
