/**
 * Finds the prompts that two tables route differently.
 *
 * If a prompt goes to `a` before and to `b` after, so does the part of it that just fires `a` and `b`: fewer
 * words fire fewer rivals. So it is enough to try each trigger's probes alone, and then in pairs; and a pair
 * can only differ if its halves changed places in the ranking.
 */
import { addTo } from '../../collections';
import { route } from '../../matcher/match';
import { lastAtOrBefore } from '../../text/span';
import { routingSignature } from '../../triggers/merge';
import type { Row, Table } from '../../triggers/table';
import { probesOf, together } from './probes';

interface Routed {
  readonly prompt: string;
  readonly before?: Row;
  readonly after?: Row;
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
  /** Pairs of triggers that changed places, but were too many to list. */
  readonly unlistedPairs: number;
}

/** Probes that the same row wins before, and the same row after. */
interface Group extends Omit<Routed, 'prompt'> {
  readonly prompts: string[];
  /** Its probes change route on their own. */
  readonly changes: boolean;
  listed?: boolean;
}

/** Past this many pairs of a cause, an `order` pair is listed only if it names a trigger for the first time. */
const PAIRS_LISTED = 100;
/** Bounds the work on tables built so that a third trigger wins every pair. */
const MOST_FRUITLESS_TRIES = 50_000;

export const commandOf = (row: Row | undefined): string | null => row?.trigger.command ?? null;
export const changesRoute = ({ before, after }: Omit<Routed, 'prompt'>): boolean =>
  commandOf(before)?.normalize() !== commandOf(after)?.normalize();
const rankOf = (row: Row | undefined): number => row?.rank ?? Number.MAX_SAFE_INTEGER;
const rowsKey = ({ before, after }: Routed): string => `${before?.rank} ${after?.rank}`;

function routeAlike(before: Table, after: Table): boolean {
  const signature = ({ layer, trigger }: Row): string =>
    layer + routingSignature({ ...trigger, priority: 0 });
  return (
    !before.fault === !after.fault &&
    before.rows.length === after.rows.length &&
    before.rows.every((row, rank) => signature(row) === signature(after.rows[rank]!))
  );
}

class Search {
  private readonly routed = new Map<string, Routed>();
  private readonly found = new Map<string, Reroute>();
  private readonly pairsListed = { order: 0, combined: 0 };
  private fruitlessTries = 0;
  private unlistedPairs = 0;

  constructor(private readonly tables: { readonly before: Table; readonly after: Table }) {}

  run(): Rerouting {
    this.tryAlone('after');
    this.tryAlone('before');
    this.tryInPairs();
    return { reroutes: [...this.found.values()], unlistedPairs: this.unlistedPairs };
  }

  private route(prompt: string): Routed {
    return { prompt, before: route(this.tables.before, prompt), after: route(this.tables.after, prompt) };
  }

  private probe(prompt: string): Routed {
    if (!this.routed.has(prompt)) this.routed.set(prompt, this.route(prompt));
    return this.routed.get(prompt)!;
  }

  private tryAlone(side: 'before' | 'after'): void {
    const listed = new Set([...this.found.values()].map(({ prompt }) => prompt));
    for (const row of this.tables[side].rows) {
      for (const { prompt, key } of probesOf(row, (candidate) => this.probe(candidate)[side] === row)) {
        const routed = this.probe(prompt);
        const id = `${rowsKey(routed)} ${key}`;
        if (!changesRoute(routed) || this.found.has(id) || listed.has(prompt)) continue;
        listed.add(prompt);
        this.found.set(id, { ...routed, cause: 'keyword' });
      }
    }
  }

  private groups(): Group[] {
    const byRows = new Map<string, Routed[]>();
    for (const routed of this.routed.values()) addTo(byRows, rowsKey(routed), routed);
    return [...byRows.values()].map((all) => {
      const { before, after } = all[0]!;
      return {
        before,
        after,
        changes: changesRoute({ before, after }),
        prompts: all.map(({ prompt }) => prompt),
      };
    });
  }

  /** An insertion sort from the old order to the new, which meets exactly the pairs that changed places. */
  private tryInPairs(): void {
    const inOldOrder = this.groups().sort(
      (a, b) => rankOf(a.before) - rankOf(b.before) || rankOf(a.after) - rankOf(b.after),
    );
    const sorted: Group[] = [];
    const ranks: number[] = [];
    for (const gainer of inOldOrder) {
      const place = lastAtOrBefore(ranks, rankOf(gainer.after)) + 1;
      for (let index = place; index < sorted.length; index++) this.tryPair(sorted[index]!, gainer);
      sorted.splice(place, 0, gainer);
      ranks.splice(place, 0, rankOf(gainer.after));
    }
  }

  private tryPair(loser: Group, gainer: Group): void {
    if (commandOf(loser.before) === commandOf(gainer.after)) return;
    const cause = loser.changes || gainer.changes ? 'combined' : 'order';
    const isNews = cause === 'order' && !(loser.listed && gainer.listed);
    if ((this.pairsListed[cause] >= PAIRS_LISTED && !isNews) || this.fruitlessTries > MOST_FRUITLESS_TRIES) {
      if (cause === 'order') this.unlistedPairs++;
      return;
    }
    const routed = this.firstDifference(loser, gainer);
    if (!routed || this.found.has(rowsKey(routed))) return;
    this.found.set(rowsKey(routed), { ...routed, cause });
    this.pairsListed[cause]++;
    if (cause === 'order') loser.listed = gainer.listed = true;
  }

  private firstDifference(loser: Group, gainer: Group): Routed | undefined {
    for (const first of loser.prompts) {
      for (const prompt of gainer.prompts.flatMap((second) => together(first, second))) {
        const routed = this.route(prompt);
        if (changesRoute(routed)) return routed;
        if (++this.fruitlessTries > MOST_FRUITLESS_TRIES) return undefined;
      }
    }
    return undefined;
  }
}

export function findReroutes(before: Table, after: Table): Rerouting {
  return routeAlike(before, after) ? { reroutes: [], unlistedPairs: 0 } : new Search({ before, after }).run();
}
