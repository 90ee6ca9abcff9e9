/** The two builds of the hook, measured side by side. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { nativeHookPath } from '../host/native-hook';
import { runNode, timeInTurns, type NodeRun, type Ratio } from './measure';
import { emptyNode, HOOK } from './workspace';

export type BuildName = 'native' | 'Node';
export type Limits = Partial<Record<BuildName, number>>;
export type HookRun = Omit<NodeRun, 'program' | 'args'>;

const BINARY = resolve('dist', nativeHookPath());

/** The native one only where it has been built. */
export const BUILDS: readonly (Pick<NodeRun, 'program' | 'args'> & { readonly build: BuildName })[] = [
  ...(existsSync(BINARY) ? [{ build: 'native' as const, program: BINARY, args: [] }] : []),
  { build: 'Node', args: [HOOK] },
];

interface Method {
  readonly rounds?: number;
  readonly baseline?: readonly [name: string, run: NodeRun];
  /** Runs before each start of the hook, and is not timed. */
  readonly prepare?: () => void;
}

export async function onEachBuild(
  name: string,
  run: HookRun,
  limits: Limits,
  method: Method = {},
): Promise<Ratio[]> {
  const {
    rounds = 100,
    baseline: [baselineName, against] = ['empty Node', emptyNode],
    prepare = () => {},
  } = method;
  const tasks = BUILDS.flatMap(({ program, args }) => [prepare, () => runNode({ ...run, program, args })]);
  const times = await timeInTurns([...tasks, () => runNode(against)], rounds);
  return BUILDS.map(({ build }, index) => ({
    name: `${name} (${build})`,
    subject: times[2 * index + 1]!,
    baseline: times.at(-1)!,
    baselineName,
    unit: 'ms',
    limit: limits[build],
  }));
}
