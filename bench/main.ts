/** Prints every speed and memory ratio as one Markdown table. Arguments choose suites by name. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import type { Ratio, Suite } from './measure';

const holds = ({ subject, baseline, limit = Infinity }: Ratio): boolean => subject / baseline <= limit;

function toRow(ratio: Ratio): string {
  const { name, subject, baseline, baselineName, unit, limit } = ratio;
  const amount = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  const verdict = limit === undefined ? '' : `${limit}x${holds(ratio) ? '' : ' **missed**'}`;
  const cells = [
    name,
    amount(subject),
    `${baselineName}, ${amount(baseline)}`,
    `${(subject / baseline).toFixed(2)}x`,
  ];
  return `| ${[...cells, verdict].join(' | ')} |`;
}

async function runSuite(name: string): Promise<void> {
  const ratios = await ((await import(`./suites/${name}.ts`)) as Suite).run();
  for (const ratio of ratios) console.log(toRow(ratio));
  if (!ratios.every(holds)) process.exitCode = 1;
}

/** Each suite has its own process: one that an earlier suite has made large is slow to start another. */
function runSuites(chosen: readonly string[]): void {
  const names = chosen.length > 0 ? chosen : readdirSync('bench/suites').map((file) => basename(file, '.ts'));
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`);
  console.log('| Measure | Median | Against | Ratio | Limit |\n| --- | --- | --- | --- | --- |');
  for (const name of names) {
    const options = { env: { ...process.env, OMA_BENCH_SUITE: name }, stdio: 'inherit' as const };
    if (spawnSync(process.execPath, [...process.execArgv, __filename], options).status !== 0)
      process.exitCode = 1;
  }
}

if (process.env.OMA_BENCH_SUITE) void runSuite(process.env.OMA_BENCH_SUITE);
else runSuites(process.argv.slice(2));
