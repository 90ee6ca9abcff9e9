/**
 * Cues separated by white space; `_` joins the words of a phrase.
 * Nothing is built before the first look-up, because the hook starts afresh for every prompt.
 */
export class WordList {
  private entries?: Set<string>;
  private phrases?: Map<string, string[][]>;

  constructor(private readonly source: string) {}

  has(word: string | undefined): boolean {
    this.entries ??= new Set(this.split());
    return !!word && this.entries.has(word);
  }

  /** The number of words in the longest entry that starts at `index`, or 0. */
  startingAt(words: readonly string[], index: number): number {
    let longest = this.has(words[index]) ? 1 : 0;
    const candidates = (this.phrases ??= this.indexPhrases()).get(words[index] ?? '');
    if (!candidates) return longest;
    for (const phrase of candidates) {
      if (phrase.length > longest && phrase.every((word, offset) => word === words[index + offset])) {
        longest = phrase.length;
      }
    }
    return longest;
  }

  /** The number of words in the longest entry that ends at `index`, or 0. */
  endingAt(words: readonly string[], index: number): number {
    for (let length = Math.min(4, index + 1); length > 1; length--) {
      if (this.startingAt(words, index - length + 1) === length) return length;
    }
    return this.has(words[index]) ? 1 : 0;
  }

  /** The index of the first word from `from` up to `to` at which an entry starts, or -1. */
  find(words: readonly string[], from: number, to: number): number {
    for (let index = from; index < to; index++) if (this.startingAt(words, index)) return index;
    return -1;
  }

  /** The length of the longest entry that `text` starts with, or 0. */
  prefixOf(text: string): number {
    let length = Math.min(text.length, 6);
    while (length > 0 && !this.has(text.slice(0, length))) length--;
    return length;
  }

  /** The length of the longest entry that `text` ends with, or 0. */
  suffixOf(text: string): number {
    let length = Math.min(text.length, 4);
    while (length > 0 && !this.has(text.slice(-length))) length--;
    return length;
  }

  private split(): string[] {
    return this.source.replaceAll('\n', ' ').split(' ');
  }

  private indexPhrases(): Map<string, string[][]> {
    const phrases = new Map<string, string[][]>();
    if (!this.source.includes('_')) return phrases;
    for (const entry of this.entries!) {
      if (!entry.includes('_')) continue;
      const phrase = entry.split('_');
      const siblings = phrases.get(phrase[0]!);
      if (siblings) siblings.push(phrase);
      else phrases.set(phrase[0]!, [phrase]);
    }
    return phrases;
  }
}
