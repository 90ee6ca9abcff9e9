import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compare, runNode, type NodeRun, type Ratio } from '../measure';
import { generateTriggers, tableText } from '../tables';
import { CLI, workspace } from '../workspace';

const TRIGGERS = generateTriggers(100);
const FILES = 50;
const BYTES = 2 ** 30;
const TOOL_OUTPUT = 'export const total = items.reduce((sum, item) => sum + item.price, 0); // 합계\n';

const READ_LINES = `const fs = require('node:fs');
(async () => {
  let lines = 0;
  for (const name of fs.readdirSync(process.argv[2])) {
    const input = fs.createReadStream(process.argv[2] + '/' + name);
    await new Promise((done) => require('node:readline').createInterface({ input }).on('line', () => lines++).on('close', done));
  }
  console.log(lines);
})();`;
const PRINT_PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));`;

/** Every other prompt gets a suggestion, and one in three runs a skill. */
function turn(cwd: string, index: number, toolCalls: number): string {
  const { keywords, command } = TRIGGERS[index % TRIGGERS.length]!;
  const common = {
    cwd,
    promptId: `p${index}`,
    timestamp: new Date(index * 1000).toISOString(),
    version: '2.1',
  };
  const user = (content: unknown, more: object): object => ({ type: 'user', message: { content }, ...more });
  const result = (text: string, toolUseResult: object): object =>
    user([{ type: 'tool_result', content: text }], { toolUseResult });
  const output = TOOL_OUTPUT.repeat(40);
  const prompt =
    index % 2 ? `Why is the total of order ${index} wrong?` : `Run ${keywords[0]} for order ${index}.`;
  const content = `Trigger match: ${command}`;
  const rows = [
    user(prompt, { uuid: `u${index}` }),
    index % 2 || {
      type: 'attachment',
      attachment: { type: 'hook_system_message', content, hookEvent: 'UserPromptSubmit' },
    },
    index % 3 || result('Launching skill', { success: true, commandName: command }),
    ...Array.from({ length: toolCalls }, () => [
      {
        type: 'assistant',
        message: { content: [{ type: 'text', text: 'Let me read the file. '.repeat(30) }] },
      },
      result(output, { stdout: output }),
    ]).flat(),
  ];
  return rows
    .map((row) => (typeof row === 'object' ? `${JSON.stringify({ ...row, ...common })}\n` : ''))
    .join('');
}

async function ratiosFor(name: string, toolCalls: number): Promise<Ratio[]> {
  const place = workspace({
    '.omao/triggers.json': tableText(TRIGGERS),
    'lines.js': READ_LINES,
    'peak.js': PRINT_PEAK,
  });
  const folder = join(place.env.CLAUDE_CONFIG_DIR!, 'projects/project');
  mkdirSync(folder, { recursive: true });
  let turns = 0;
  for (let bytes = 0; bytes < BYTES;) {
    const batch = Buffer.from(
      Array.from({ length: 100 }, () => turn(place.cwd, turns++, toolCalls)).join(''),
    );
    appendFileSync(join(folder, `${Math.floor((bytes / BYTES) * FILES)}.jsonl`), batch);
    bytes += batch.length;
  }
  const stats = { ...place, args: [CLI, 'stats'], expect: new RegExp(`^Suggestions: ${turns / 2}\\.`) };
  const lines = { ...place, args: ['lines.js', folder], expect: /^\d+$/m };
  const peakOf = (run: NodeRun): number =>
    Number(runNode({ ...run, args: ['--require', './peak.js', ...run.args] }));
  const ratios: Ratio[] = [
    await compare(`stats, 1 GB of transcripts, ${name}`, stats, 'readline', lines, 3, 3),
    {
      name: 'Its peak memory',
      subject: peakOf(stats),
      baseline: 200,
      baselineName: 'the budget',
      unit: 'MB',
      limit: 1,
    },
  ];
  rmSync(folder, { recursive: true });
  return ratios;
}

export async function run(): Promise<Ratio[]> {
  return [
    ...(await ratiosFor('10 tool calls a prompt', 10)),
    ...(await ratiosFor('1 tool call a prompt', 1)),
  ];
}
