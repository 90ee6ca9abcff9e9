/** Splitting at a pattern would take QuickJS five times as long. */
const wordsIn = (list: string): string[] =>
  list
    .split('\n')
    .map((line) => line.trim())
    .join(' ')
    .split(' ');

export const wordSet = (words: string): ReadonlySet<string> => new Set(wordsIn(words));

/** Looks up which of the named lists holds a word. The index is built on first use, as a prompt has one language. */
export function classMap<Name extends string>(
  lists: Partial<Record<Name, string>>,
): (word: string) => Name | undefined {
  let classes: Map<string, Name> | undefined;
  return (word) => {
    if (!classes) {
      classes = new Map();
      for (const name in lists) for (const each of wordsIn(lists[name]!)) classes.set(each, name);
    }
    return classes.get(word);
  };
}
