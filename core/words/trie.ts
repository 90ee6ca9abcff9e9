import { groupBy } from '../collections';
import { plainerWords } from './english-forms';
import { respellings } from './loanwords';
import { Fit } from './place';

/** A text that stands for a key: the key itself, or a form of it that cannot be worked out from the prompt's side. */
export interface Spelling {
  readonly text: string;
  readonly key: string;
  readonly fit: Fit;
}

/** A phrase inflects at its ends: `writing plans` stands for "write plan" too. */
function plainerPhrases(key: string): string[] {
  if (!key.endsWith('s') && !key.includes('ing')) return [];
  const [first, ...others] = key.split(' ');
  const last = others.pop();
  const [firsts, lasts] = [first!, last].map((word) => (word ? [word, ...plainerWords(word)] : []));
  if (!last) return firsts!.slice(1);
  return firsts!.flatMap((one) => lasts!.map((other) => [one, ...others, other].join(' '))).slice(1);
}

/** People write `ci/cd` and `node.js` with any separator, or none. */
function withoutMarks(key: string): string[] {
  if (!key.includes('/') && !key.includes('.')) return [];
  const text = key.replace(/(?<=[a-z])[/.](?=[a-z])/g, ' ');
  return text === key ? [] : [text];
}

export function spellingsOf(key: string): Spelling[] {
  // 배포해줘 is also asked for as 배포해 and 배포해주세요.
  const plainRequest = key.length > 3 && key.endsWith('해줘') ? [key.slice(0, -1)] : [];
  const forms = [...plainerPhrases(key), ...withoutMarks(key), ...respellings(key), ...plainRequest];
  return [{ text: key, key, fit: Fit.same }, ...forms.map((text) => ({ text, key, fit: Fit.form }))];
}

const NONE: readonly Spelling[] = [];

/** A trie node that sorts its spellings into children only when a prompt first reaches it. */
export class Branch {
  /** Those that end here. */
  readonly ends: readonly Spelling[];
  private readonly longer: readonly Spelling[];
  private children?: Map<string | undefined, Branch>;
  private onlyChild?: Branch;

  constructor(
    spellings: readonly Spelling[],
    readonly depth = 0,
  ) {
    const endsHere = ({ text }: Spelling): boolean => text.length === depth;
    this.ends = spellings.some(endsHere) ? spellings.filter(endsHere) : NONE;
    this.longer = this.ends === NONE ? spellings : spellings.filter((one) => !endsHere(one));
  }

  get goesOn(): boolean {
    return this.longer.length > 0;
  }

  child(character: string | undefined): Branch | undefined {
    const { longer, depth } = this;
    // Most nodes lie on one spelling's path, and a map for each would be most of the trie.
    if (longer.length > 1) return (this.children ?? this.sort()).get(character);
    if (!character || longer[0]?.text[depth] !== character) return undefined;
    return (this.onlyChild ??= new Branch(longer, depth + 1));
  }

  descend(letters: string, from = 0): Branch | undefined {
    return from === letters.length ? this : this.child(letters[from])?.descend(letters, from + 1);
  }

  private sort(): Map<string | undefined, Branch> {
    const children = (this.children = new Map<string | undefined, Branch>());
    for (const [character, group] of groupBy(this.longer, ({ text }) => text[this.depth]))
      children.set(character, new Branch(group, this.depth + 1));
    return children;
  }
}
