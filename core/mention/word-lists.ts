export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Looks up which of the named lists holds a word. The index is built on first use, as a prompt has one language. */
export function classMap<Name extends string>(
  lists: Partial<Record<Name, string>>,
): (word: string) => Name | undefined {
  let classes: Map<string, Name> | undefined;
  return (word) => {
    if (!classes) {
      classes = new Map();
      for (const name in lists) for (const each of lists[name]!.split(/\s+/)) classes.set(each, name);
    }
    return classes.get(word);
  };
}
