/** Counts what a table does with prompts, one at a time, and keeps only a few short excerpts. */
import { match, matchWinner, type Candidate, type Match } from '../../matcher/match';
import { originalSpans } from '../../text/fold';
import type { Row, Table } from '../../triggers/table';
import { commandOf, changesRoute } from '../../reroutes/reroutes';

export interface Counted {
  count: number;
  readonly examples: string[];
}

export interface TriggerCount extends Counted {
  readonly row: Row;
  /** Prompts with its keyword that it did not win. */
  passedOver: number;
}

export interface RerouteCount extends Counted {
  readonly before: string | null;
  readonly after: string | null;
}

export interface Totals {
  readonly prompts: number;
  readonly suggestions: number;
  /** Every trigger, the most fired first. */
  readonly triggers: readonly TriggerCount[];
  readonly reroutes: readonly RerouteCount[];
}

const MOST_EXAMPLES = 3;
const CONTEXT_LENGTH = 60;

/** The keyword with the words around it. */
function excerptOf({ prompt }: Match, { span }: Candidate): string {
  const { original } = prompt;
  const keyword = originalSpans(prompt)(span);
  const [start, end] = [Math.max(0, keyword.start - CONTEXT_LENGTH), keyword.end + CONTEXT_LENGTH];
  const words = original
    .slice(start, end)
    .replace(/\p{Cs}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `${start > 0 ? '…' : ''}${words}${end < original.length ? '…' : ''}`;
}

function record(counted: Counted, result: Match, candidate = result.winner!): void {
  counted.count++;
  if (counted.examples.length === MOST_EXAMPLES) return;
  const excerpt = excerptOf(result, candidate);
  if (!counted.examples.includes(excerpt)) counted.examples.push(excerpt);
}

export class Tally {
  prompts = 0;
  private suggestions = 0;
  private readonly triggers: TriggerCount[];
  private readonly reroutes = new Map<string, RerouteCount>();

  /** With `base`, it also counts the prompts that it routes otherwise. */
  constructor(
    private readonly table: Table,
    private readonly base?: Table,
  ) {
    this.triggers = table.rows.map((row) => ({ row, count: 0, passedOver: 0, examples: [] }));
  }

  add(prompt: string): void {
    this.prompts++;
    const result = match(this.table, prompt);
    if (result.winner) this.suggestions++;
    for (const candidate of result.candidates) {
      const counted = this.triggers[candidate.row.rank]!;
      if (candidate === result.winner || result.otherTopics.includes(candidate))
        record(counted, result, candidate);
      else counted.passedOver++;
    }
    if (this.base) this.compare(matchWinner(this.base, prompt), result);
  }

  private compare(old: Match, current: Match): void {
    const rows = { before: old.winner?.row, after: current.winner?.row };
    if (!changesRoute(rows)) return;
    const [before, after] = [commandOf(rows.before), commandOf(rows.after)];
    const key = `${before}\0${after}`;
    if (!this.reroutes.has(key)) this.reroutes.set(key, { before, after, count: 0, examples: [] });
    record(this.reroutes.get(key)!, current.winner ? current : old);
  }

  totals(): Totals {
    const mostFirst = (a: Counted, b: Counted): number => b.count - a.count;
    return {
      prompts: this.prompts,
      suggestions: this.suggestions,
      triggers: this.triggers.toSorted(mostFirst),
      reroutes: [...this.reroutes.values()].sort(mostFirst),
    };
  }
}
