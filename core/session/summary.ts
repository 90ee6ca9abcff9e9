import { groupBy } from '../collections';
import { textOf, type Fields } from './fields';
import type { Tokens } from './tally';

interface AgentRun {
  readonly name?: string;
  readonly startedAt?: string;
  readonly stoppedAt?: string;
}

/** The contents of `.omao/sessions/<id>.json`. A count that is not known in full is `null`. */
export interface Summary {
  readonly session?: string;
  readonly endedAt: string;
  readonly reason?: string;
  readonly agents: Record<string, number> | null;
  readonly agentRuns: readonly AgentRun[];
  readonly tools: Record<string, number> | null;
  readonly tokens: (Tokens & { readonly includesSubagents: boolean }) | null;
}

/** From the journal of the `subagents` feature, which has an entry for each start and each stop. */
export function agentRunsOf(entries: readonly Fields[]): AgentRun[] {
  return [...groupBy(entries, ({ id }) => id).values()].map((run) => ({
    name: textOf(run[0]!.name),
    startedAt: textOf(run[0]!.startedAt),
    stoppedAt: textOf(run.at(-1)!.stoppedAt),
  }));
}
