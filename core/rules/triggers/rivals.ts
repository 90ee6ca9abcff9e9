/** Which rows compete for the same prompts. */
import { memoize } from '../../collections';
import { match, type Candidate } from '../../matcher/match';
import { minimalRequests, promptOf } from '../../matcher/witness';
import { Fit } from '../../words/place';
import { spellingOf, wordKey } from '../../words/word-key';
import { hasRivals, isInCrowd } from '../../tables/rivalry';
import { normalize } from '../../text/fold';
import { activeKeywords, type Row, type Table } from '../../triggers/table';
import { isValid, type Trigger } from '../../triggers/trigger';

/** A prompt made of a row's own words, and the rows that it fires, best first. */
export interface Contest {
  readonly prompt: string;
  readonly keywordIndex: number;
  readonly firing: readonly Candidate[];
  /** Those of them that the model is told of beside the winner. */
  readonly otherTopics: readonly Candidate[];
}

/** Equal for two triggers that ask the same of a prompt besides a keyword. */
function guardSignature({ hints, required }: Trigger): string {
  return JSON.stringify([
    [...new Set(hints.map(wordKey))].sort(),
    [...new Set(required.map(normalize))].sort(),
  ]);
}

export function contestOf(table: Table, prompt: string, keywordIndex: number): Contest {
  const { candidates, otherTopics } = match(table, prompt);
  return {
    prompt,
    keywordIndex,
    otherTopics,
    firing: candidates.filter(({ verdict }) => verdict.type === 'fires'),
  };
}

function* keywordContests(table: Table, row: Row, index: number): Generator<Contest> {
  const isShared = hasRivals(table, row, row.trigger.keywords[index]);
  for (const words of minimalRequests(row.trigger, index)) {
    const contest = contestOf(table, promptOf(words), index);
    yield contest;
    // One win settles a keyword that is the row's alone, however many hints there are.
    if (!isShared && contest.firing[0]?.row === row) return;
  }
}

/**
 * For each row whose own words hold another row's keyword, what each of its plainest prompts does.
 * Crowded rows are left out, so among them only exact repeats are found.
 */
export const contests = memoize((table: Table): ReadonlyMap<Row, readonly Contest[]> => {
  const contested = table.rows.filter(
    (row) => row.layer !== 'default' && hasRivals(table, row) && !isInCrowd(table, row),
  );
  return new Map(
    contested.map((row) => [
      row,
      activeKeywords(row).flatMap((index) => [...keywordContests(table, row, index)]),
    ]),
  );
});

function isLost(row: Row, { firing, otherTopics }: Contest): boolean {
  return firing.findIndex((one) => one.row === row) > 0 && !otherTopics.some((one) => one.row === row);
}

/** Every plain request for the row fires another one that ranks higher. */
export function isUnreachable(table: Table, row: Row): boolean {
  const all = contests(table).get(row) ?? [];
  return all.length > 0 && all.every((contest) => isLost(row, contest));
}

/** A keyword that an earlier trigger of the layer, or the same trigger, already lists to the same effect. */
export interface Repeat {
  readonly row: Row;
  readonly keywordIndex: number;
  readonly first: Row;
  readonly firstIndex: number;
  readonly sameGuards: boolean;
}

/** The row that wins all of this keyword's prompts through the very same keyword. */
function coveringRow(table: Table, row: Row, index: number): Row | undefined {
  const own =
    contests(table)
      .get(row)
      ?.filter(({ keywordIndex }) => keywordIndex === index) ?? [];
  const key = row.trigger.keys[index]!;
  const covering = own.map(
    ({ firing }) => firing.find((one) => one.row.rank < row.rank && one.row.trigger.keys.includes(key))?.row,
  );
  const isCovered = covering.every(Boolean) && own.every((contest) => isLost(row, contest));
  return isCovered && !isUnreachable(table, row) ? covering[0] : undefined;
}

const repeatsSpelling = memoize(
  ({ keywords }: Trigger) => new Set(keywords.map(spellingOf)).size < keywords.length,
);

export const repeats = memoize((table: Table): readonly Repeat[] => {
  const found: Repeat[] = [];
  const listedWithGuards = new Map<string | Row, Map<string, Row>>();
  for (const row of table.rows) {
    const { keys, keywords, exact } = row.trigger;
    if (!repeatsSpelling(row.trigger) && keys.every((key) => table.keywords.get(key).length === 1)) continue;
    const indexOfSpelling = new Map<string, number>();
    // The guards of an invalid trigger are not known.
    const guards = isValid(row.trigger) ? guardSignature(row.trigger) : row;
    const firstListed = listedWithGuards.get(guards) ?? new Map<string, Row>();
    listedWithGuards.set(guards, firstListed);
    keys.forEach((key, keywordIndex) => {
      if (key === '') return;
      const spelling = spellingOf(keywords[keywordIndex]!);
      const firstIndex = indexOfSpelling.get(spelling);
      if (firstIndex !== undefined)
        return void found.push({ row, keywordIndex, first: row, firstIndex, sameGuards: true });
      indexOfSpelling.set(spelling, keywordIndex);
      if (table.keywords.get(key).length === 1) return;

      const signature = [row.layer, exact ? `=${spelling}` : ` ${key}`].join('\n');
      const same = firstListed.get(signature);
      if (!same) firstListed.set(signature, row);
      const first = same ?? coveringRow(table, row, keywordIndex);
      // Two spellings in one trigger are no repeat.
      if (first && first !== row)
        found.push({
          row,
          keywordIndex,
          first,
          firstIndex: first.trigger.keys.indexOf(key),
          sameGuards: !!same,
        });
    });
  }
  return found;
});

/** The higher row, for another command, that would fire on this keyword if the table did not list it: `test` for `tests`. */
export function rowWithBaseOf(
  table: Table,
  row: Row,
  index: number,
): { base: Row; baseIndex: number } | undefined {
  const key = row.trigger.keys[index]!;
  // A slash command is always exact.
  if (key.startsWith('/')) return undefined;
  for (const [baseKey, [place]] of table.keywords.find(key)) {
    if (place!.fit !== Fit.form || place!.end - place!.start < key.length) continue;
    const base = table.keywords.get(baseKey).find(({ layer }) => layer === row.layer);
    if (!base || base.rank > row.rank || base.trigger.command === row.trigger.command) continue;
    if (!base.trigger.exact && guardSignature(base.trigger) === guardSignature(row.trigger))
      return { base, baseIndex: base.trigger.keys.indexOf(baseKey) };
  }
  return undefined;
}
