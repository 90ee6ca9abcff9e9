/**
 * Finds the prompts that two tables route differently.
 *
 * If a prompt goes to `a` before and to `b` after, so does the part of it that just fires `a` and `b`: fewer
 * words fire fewer rivals. So it is enough to try each trigger's probes alone, and then in pairs; and a pair
 * can only differ if its halves changed places in the ranking.
 */
import { t } from '@vscode/l10n';
import { groupBy, memoize } from '../collections';
import { route } from '../matcher/match';
import { lastAtOrBefore } from '../text/span';
import type { Row, Table } from '../triggers/table';
import { probesOf, together } from './probes';
import type { TablePair } from './untouched';

interface Winners {
  readonly before?: Row;
  readonly after?: Row;
}

interface Routed extends Winners {
  readonly prompt: string;
}

export interface Reroute extends Routed {
  /**
   * `keyword`: one request changes route. `order`: two requests keep their routes alone, but the other now wins.
   * `combined`: a `keyword` reroute also decides a prompt that asks for something else too.
   */
  readonly cause: 'keyword' | 'order' | 'combined';
}

export interface Rerouting {
  readonly reroutes: readonly Reroute[];
  /** Pairs of triggers that changed places, but were too many to try. */
  readonly unlistedPairs: number;
  /** Prompts that were left out because very many triggers share their keyword. */
  readonly untriedPrompts: number;
}

/** Probes that have the same winners. */
interface Group extends Winners {
  readonly prompts: () => Iterable<string>;
}

const PAIRS_LISTED = 100;
/** Bounds the work on tables built so that a third trigger wins every pair. */
const MOST_FRUITLESS_TRIES = 50_000;

/** Each prompt with a crowded keyword may be held against every keyword. This bounds how often that is done. */
const MOST_CROWDED_WORK = 250_000;

export function describeUntried(count: number): string {
  return t(
    'Very many triggers share a keyword, so not all of their prompts were tried. Left out: {0}.',
    count,
  );
}

export const commandOf = (row: Row | undefined): string | null => row?.trigger.command ?? null;

export function changesRoute({ before, after }: Winners): boolean {
  const [old, current] = [commandOf(before), commandOf(after)];
  return old !== current && old?.normalize() !== current?.normalize();
}

const keywordsIn = memoize(({ rows }: Table) =>
  rows.reduce((sum, { trigger }) => sum + trigger.keys.length, 0),
);
const rankOf = (row: Row | undefined): number => row?.rank ?? Number.MAX_SAFE_INTEGER;
const winnersKey = ({ before, after }: Winners): string => `${before?.rank} ${after?.rank}`;
const overtakes = (gainer: Group, loser: Group): boolean =>
  rankOf(loser.before) < rankOf(gainer.before) && rankOf(gainer.after) < rankOf(loser.after);

class Search {
  private readonly probed = new Map<string, Routed>();
  private readonly found = new Map<string, Reroute>();
  private readonly untried = new Set<string>();
  private fruitlessTries = 0;
  private crowdedWork = 0;

  constructor(private readonly tables: TablePair) {}

  run(): Rerouting {
    this.tryAlone();
    const groups = this.groups().sort(
      (a, b) => rankOf(a.before) - rankOf(b.before) || rankOf(a.after) - rankOf(b.after),
    );
    const unlistedPairs = this.tryReordered(groups.filter((group) => !changesRoute(group)));
    this.tryCombined(groups);
    return { reroutes: [...this.found.values()], unlistedPairs, untriedPrompts: this.untried.size };
  }

  private route(prompt: string): Routed | undefined {
    const { before, after, isCrowded } = this.tables;
    if (isCrowded(prompt)) {
      if (this.crowdedWork > MOST_CROWDED_WORK) return void this.untried.add(prompt);
      this.crowdedWork += keywordsIn(before) + keywordsIn(after);
    }
    return { prompt, before: route(before, prompt), after: route(after, prompt) };
  }

  /** Lists the first prompt for each keyword and pair of winners. */
  private probe(prompt: string, key: string): void {
    if (this.probed.has(prompt)) return;
    const routed = this.route(prompt);
    if (!routed) return;
    this.probed.set(prompt, routed);
    const id = `${winnersKey(routed)} ${key}`;
    if (changesRoute(routed) && !this.found.has(id)) this.found.set(id, { ...routed, cause: 'keyword' });
  }

  /** Edited triggers come first, in case the work runs out. */
  private tryAlone(): void {
    const { untouched, unedited } = this.tables;
    const [spared, same] = [new Set([...untouched].flat()), new Set([...unedited].flat())];
    const rows = (['after', 'before'] as const)
      .flatMap((side) =>
        this.tables[side].rows.filter((row) => !spared.has(row)).map((row) => ({ side, row })),
      )
      .sort((a, b) => Number(same.has(a.row)) - Number(same.has(b.row)));
    for (const { side, row } of rows) {
      const wins = (prompt: string): boolean =>
        this.untried.has(prompt) || this.probed.get(prompt)?.[side] === row;
      for (const { prompt, key } of probesOf(row, wins)) this.probe(prompt, key);
    }
  }

  private groups(): Group[] {
    const probed = [...groupBy(this.probed.values(), winnersKey).values()].map((all): Group => ({
      before: all[0]!.before,
      after: all[0]!.after,
      prompts: () => all.map(({ prompt }) => prompt),
    }));
    const spared = [...this.tables.untouched].map(([after, before]): Group => ({
      before,
      after,
      *prompts() {
        for (const { prompt } of probesOf(after, () => false)) yield prompt;
      },
    }));
    return [...spared, ...probed];
  }

  /**
   * An insertion sort from the old order to the new meets exactly the pairs that changed places. Once enough
   * are listed, a pair is tried only if neither half is named yet. Returns how many were not tried.
   */
  private tryReordered(inOldOrder: readonly Group[]): number {
    const enough = this.found.size + PAIRS_LISTED;
    const named = new Set<Group>();
    const isOld = (group: Group): boolean => this.found.size >= enough && named.has(group);
    const sorted: Group[] = [];
    const ranks: number[] = [];
    let untried = 0;
    for (const gainer of inOldOrder) {
      const place = lastAtOrBefore(ranks, rankOf(gainer.after)) + 1;
      let next = place;
      const end = this.found.size >= enough ? Math.min(sorted.length, place + PAIRS_LISTED) : sorted.length;
      while (next < end && !isOld(gainer) && this.fruitlessTries < MOST_FRUITLESS_TRIES) {
        const loser = sorted[next++]!;
        if (isOld(loser)) untried++;
        else if (this.tryPair(loser, gainer, 'order')) named.add(loser).add(gainer);
      }
      untried += sorted.length - next;
      sorted.splice(place, 0, gainer);
      ranks.splice(place, 0, rankOf(gainer.after));
    }
    return untried;
  }

  /** These follow from the reroutes of single requests, so a sample is enough. */
  private tryCombined(groups: readonly Group[]): void {
    const enough = this.found.size + PAIRS_LISTED;
    for (const changed of groups.filter(changesRoute).slice(0, PAIRS_LISTED)) {
      for (const other of groups) {
        if (this.found.size >= enough) return;
        if (overtakes(changed, other)) this.tryPair(other, changed, 'combined');
        else if (overtakes(other, changed)) this.tryPair(changed, other, 'combined');
      }
    }
  }

  /** Whether a prompt that asks for both changes route. */
  private tryPair(loser: Group, gainer: Group, cause: Reroute['cause']): boolean {
    if (commandOf(loser.before) === commandOf(gainer.after)) return false;
    for (const prompt of together(loser.prompts, gainer.prompts)) {
      if (this.fruitlessTries >= MOST_FRUITLESS_TRIES) break;
      const routed = this.route(prompt);
      if (routed && changesRoute(routed)) {
        if (!this.found.has(winnersKey(routed))) this.found.set(winnersKey(routed), { ...routed, cause });
        return true;
      }
      this.fruitlessTries++;
    }
    return false;
  }
}

export function findReroutes(tables: TablePair): Rerouting {
  return new Search(tables).run();
}
