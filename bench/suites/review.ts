import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, type Ratio } from '../measure';
import { generateTriggers, tableText, type GeneratedTrigger } from '../tables';
import { againstEmptyNode, CLI, workspace } from '../workspace';

const TABLE = '.omao/triggers.json';
const TRIGGERS = generateTriggers(1000);

function diffAgainstCheck(name: string, changed: readonly GeneratedTrigger[]): Promise<Ratio> {
  const place = workspace({ [TABLE]: tableText(TRIGGERS) });
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
    execFileSync('git', [...identity, ...args], { ...place, stdio: 'ignore' });
  writeFileSync(join(place.cwd, TABLE), tableText(changed));

  const diff = { ...place, args: [CLI, 'diff'], expect: /routing changes/ };
  const check = { ...place, args: [CLI, 'check'], expect: /Files checked: 1/ };
  return compare(`diff, 1,000 triggers: ${name}`, diff, 'check', check, 3);
}

/** One prompt in four has a keyword, and half of those only mention it. */
function pastPrompt(index: number): string {
  const { keywords } = TRIGGERS[(index * 7) % TRIGGERS.length]!;
  return [
    `The date parser fails on order ${index}. Find out why, and add a test for it.`,
    `주문 ${index}번에서 캐시가 갱신되지 않는 이유를 찾아서 고쳐줘`,
    `Please run ${keywords[0]} on staging before ticket ${index} is closed.`,
    `Rename the helper in src/billing/${index}.ts and update everything that calls it.`,
    `Looks good. Commit that as step ${index}, then carry on with the plan.`,
    `어제 ${keywords[2]} 결과가 왜 이상했는지 설명해줘`,
    `테스트 ${index}개가 모두 통과하면 README도 같이 정리해 주세요.`,
    `Why is the build slower than it was ${index} commits ago?`,
  ][index % 8]!;
}

function replayAgainstEmptyNode(): Promise<Ratio> {
  const place = workspace({ [TABLE]: tableText(TRIGGERS), '~/.claude/history.jsonl': '' });
  const lines = Array.from({ length: 50_000 }, (_, index) =>
    JSON.stringify({
      display: pastPrompt(index),
      pastedContents: {},
      timestamp: index,
      project: place.cwd,
      sessionId: 's',
    }),
  );
  writeFileSync(join(place.env.CLAUDE_CONFIG_DIR!, 'history.jsonl'), lines.join('\n'));
  const run = { ...place, args: [CLI, 'replay'], expect: /replayed: 50000\. With a suggestion: [1-9]/ };
  return againstEmptyNode('replay, 50,000 prompts and 1,000 triggers', run, 40, 7);
}

export async function run(): Promise<Ratio[]> {
  return [
    await diffAgainstCheck(
      'one raised to the top',
      TRIGGERS.with(700, { ...TRIGGERS[700]!, priority: 2000 }),
    ),
    await diffAgainstCheck(
      'all reversed',
      TRIGGERS.map((trigger, index) => ({ ...trigger, priority: index })),
    ),
    await replayAgainstEmptyNode(),
  ];
}
