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

export function spellingsOf(key: string): Spelling[] {
  // 배포해줘 is also asked for as 배포해 and 배포해주세요.
  const plainRequest = key.length > 3 && key.endsWith('해줘') ? [key.slice(0, -1)] : [];
  const forms = [...plainerPhrases(key), ...respellings(key), ...plainRequest];
  return [{ text: key, key, fit: Fit.same }, ...forms.map((text) => ({ text, key, fit: Fit.form }))];
}

/** A trie node that sorts its spellings into children only when a prompt first reaches it. */
export class Branch {
  /** Those that end here. */
  readonly ends: Spelling[] = [];
  private readonly longer: Spelling[] = [];
  private children?: Map<string, Branch>;

  constructor(readonly depth = 0) {}

  add(spelling: Spelling): void {
    (spelling.text.length === this.depth ? this.ends : this.longer).push(spelling);
  }

  get goesOn(): boolean {
    return this.longer.length > 0;
  }

  child(character: string | undefined): Branch | undefined {
    return (this.children ?? this.sort()).get(character!);
  }

  descend(letters: string, from = 0): Branch | undefined {
    return from === letters.length ? this : this.child(letters[from])?.descend(letters, from + 1);
  }

  private sort(): Map<string, Branch> {
    const children = (this.children = new Map<string, Branch>());
    for (const spelling of this.longer) {
      const character = spelling.text[this.depth]!;
      let child = children.get(character);
      if (!child) children.set(character, (child = new Branch(this.depth + 1)));
      child.add(spelling);
    }
    return children;
  }
}
