import { spawnSync } from 'node:child_process';

/** One row of the table: `subject` over `baseline`, which may be at most `limit`. */
export interface Ratio {
  readonly name: string;
  readonly subject: number;
  readonly baseline: number;
  readonly baselineName: string;
  readonly unit: 'ms' | 'MB';
  /** Without one, the row is for comparison only. */
  readonly limit?: number;
}

/** The exports of a file in `bench/suites/`. */
export interface Suite {
  run(): Ratio[] | Promise<Ratio[]>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The median milliseconds of each task. They take turns, so that a busy moment slows all alike. */
export async function timeInTurns(tasks: readonly (() => unknown)[], rounds: number): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  const warmUps = Math.ceil(rounds / 10);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round >= 0) times[index]!.push(performance.now() - start);
    }
  }
  return times.map(median);
}

export interface NodeRun {
  /** In place of Node. */
  readonly program?: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly input?: string;
  /** What the output must match: a run that failed early would look fast. */
  readonly expect: RegExp;
}

export function runNode({ program = process.execPath, args, expect, ...options }: NodeRun): string {
  const { stdout, stderr, error } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error || !expect.test(stdout))
    throw error ?? new Error(`${program} ${args.join(' ')} printed:\n${stdout.slice(0, 500)}${stderr}`);
  return stderr;
}

export async function compare(
  name: string,
  subject: NodeRun,
  baselineName: string,
  baseline: NodeRun,
  limit?: number,
  rounds = 15,
): Promise<Ratio> {
  const times = await timeInTurns([() => runNode(subject), () => runNode(baseline)], rounds);
  return { name, subject: times[0]!, baseline: times[1]!, baselineName, unit: 'ms', limit };
}
