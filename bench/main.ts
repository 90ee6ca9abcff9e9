/** Prints every speed and memory ratio as one Markdown table. Arguments choose suites by name. */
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

async function main(chosen: readonly string[]): Promise<void> {
  const names = chosen.length > 0 ? chosen : readdirSync('bench/suites').map((file) => basename(file, '.ts'));
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`);
  console.log('| Measure | Median | Against | Ratio | Limit |\n| --- | --- | --- | --- | --- |');
  for (const name of names) {
    const suite = (await import(`./suites/${name}.ts`)) as Suite;
    const ratios = await suite.run();
    for (const ratio of ratios) console.log(toRow(ratio));
    if (!ratios.every(holds)) process.exitCode = 1;
  }
}

void main(process.argv.slice(2));
