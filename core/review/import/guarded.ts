/** The fewest triggers that say what one skill's patterns do, beyond its plain keywords. */
import { groupBy } from '../../collections';
import { normalize } from '../../text/fold';
import { wordProblem } from '../../triggers/field-reader';
import { findWord, WordIndex } from '../../words/word-index';
import { wordKey } from '../../words/word-key';
import type { Intent } from './intents';

interface Guarded {
  readonly keyword: string;
  /** By key. */
  readonly hints: Map<string, string>;
  readonly required: readonly string[];
}

const guardsOf = ({ hints, required }: Guarded): string =>
  JSON.stringify([[...hints.keys()].sort(), required]);

/** `inUse` holds each keyword with its guards that an earlier skill has, and gains this skill's. */
export function guardedTriggers(
  intents: readonly Intent[],
  plainKeywords: readonly string[],
  isFree: (keyword: string) => boolean,
  inUse: Set<string>,
): Intent[] {
  const plain = new WordIndex<true>();
  plain.add(plainKeywords.map(wordKey), true);
  const addsSomething = (word: string): boolean =>
    !wordProblem(word) && plain.find(normalize(word)).size === 0;

  const byKeyword = new Map<string, Guarded>();
  for (const { keywords, hints, required } of intents) {
    const newHints = required.every(addsSomething) ? hints.filter(addsSomething) : [];
    for (const keyword of keywords.filter((one) => isFree(one) && addsSomething(one))) {
      const id = [keyword, ...required].map(wordKey).join('\n');
      const guarded = byKeyword.get(id) ?? { keyword, hints: new Map<string, string>(), required };
      // A hint inside the keyword would guard nothing.
      const text = normalize(keyword);
      for (const hint of newHints) {
        const key = wordKey(hint);
        if (!text.includes(key) || findWord(key, text).length === 0) guarded.hints.set(key, hint);
      }
      if (guarded.hints.size > 0) byKeyword.set(id, guarded);
    }
  }
  const unused = [...byKeyword.values()].filter((guarded) => {
    const use = wordKey(guarded.keyword) + guardsOf(guarded);
    return !inUse.has(use) && inUse.add(use);
  });
  return [...groupBy(unused, guardsOf).values()].map((group) => ({
    keywords: group.map(({ keyword }) => keyword),
    hints: [...group[0]!.hints.values()],
    required: group[0]!.required,
  }));
}
