/** Which of a table's keywords occur in a trigger's own words. After an edit, only new keywords are looked for. */
import { memoize } from '../collections';
import { fold } from '../text/fold';
import type { Row, Table } from '../triggers/table';
import type { Trigger } from '../triggers/trigger';
import { WordIndex } from '../words/word-index';

type Keywords = Table['keywords'];

interface Search {
  readonly text: string;
  /** The keys that were looked for. It is not their index, which would keep a whole old table alive. */
  sought: ReadonlySet<string>;
  found: string[];
}

/** All that a plain request for the row can hold. */
function ownWords({ trigger: { keywords, hints, required } }: Pick<Row, 'trigger'>): string {
  return [...keywords, ...hints, ...required].join(',');
}

const NONE_SOUGHT: ReadonlySet<string> = new Set();
const searchOf = memoize((trigger: Trigger): Search => ({
  text: fold(ownWords({ trigger })).lower,
  sought: NONE_SOUGHT,
  found: [],
}));

const searcherFor = memoize((keywords: Keywords) => {
  const keys = new Set(keywords.keys());
  const addedSince = memoize((sought: ReadonlySet<string>) => {
    const added = [...keys].filter((key) => !sought.has(key));
    const index = new WordIndex<true>();
    index.add(added, true);
    return added.length > 0 ? index : undefined;
  });
  return (trigger: Trigger): readonly string[] => {
    const search = searchOf(trigger);
    if (search.sought === keys) return search.found;
    const added = addedSince(search.sought)?.find(search.text).keys() ?? [];
    search.found = [...search.found.filter((key) => keys.has(key)), ...added];
    search.sought = keys;
    return search.found;
  };
});

export function keysInOwnWords({ keywords }: Table, { trigger }: Row): readonly string[] {
  return searcherFor(keywords)(trigger);
}
