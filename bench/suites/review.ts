import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, type NodeRun, type Ratio } from '../measure';
import { generateTriggers, tableText, type GeneratedTrigger } from '../tables';
import { againstEmptyNode, CLI, workspace, type Workspace } from '../workspace';

const TABLE = '.omao/triggers.json';
const TRIGGERS = generateTriggers(1000);

function changedRepository(
  before: readonly GeneratedTrigger[],
  changed: readonly GeneratedTrigger[],
): Workspace {
  const place = workspace({ [TABLE]: tableText(before) });
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
    execFileSync('git', [...identity, ...args], { ...place, stdio: 'ignore' });
  writeFileSync(join(place.cwd, TABLE), tableText(changed));
  return place;
}

function diffAgainstCheck(name: string, changed: readonly GeneratedTrigger[]): Promise<Ratio> {
  const place = changedRepository(TRIGGERS, changed);
  const diff = { ...place, args: [CLI, 'diff'], expect: /routing changes/ };
  const check = { ...place, args: [CLI, 'check'], expect: /Files checked: 1/ };
  return compare(`diff, 1,000 triggers: ${name}`, diff, 'check', check, 3);
}

/** Eight times the triggers may take eight times as long. */
function crowdedDiff(): Promise<Ratio> {
  const reversal = (count: number): NodeRun => {
    const crowd = generateTriggers(count).map((one) => ({
      ...one,
      keywords: ['ship-it'],
      context_hints: [one.id],
    }));
    const place = changedRepository(
      crowd,
      crowd.map((one, priority) => ({ ...one, priority })),
    );
    return { ...place, args: [CLI, 'diff'], expect: /Very many triggers share a keyword/ };
  };
  return compare(
    'diff, 8,000 triggers on one keyword',
    reversal(8000),
    '1,000 of them',
    reversal(1000),
    8,
    5,
  );
}

/** Each trigger has an old finding, so the base must be checked too. */
function baseAgainstCheck(): Promise<Ratio> {
  const faulty = TRIGGERS.map((trigger) => ({
    ...trigger,
    keywords: [...trigger.keywords, trigger.keywords[0]!],
  }));
  const place = changedRepository(faulty, faulty.slice(1));
  const base = { ...place, args: [CLI, 'check', '--base', 'HEAD'], expect: /has them too: 999/ };
  const check = { ...place, args: [CLI, 'check'], expect: /Files checked: 1/ };
  return compare('check --base, 1,000 old findings', base, 'check', check, 2);
}

function compileAgainstCheck(): Promise<Ratio> {
  const triggers = TRIGGERS.map(
    ({ id, keywords, command }) => `  - ${JSON.stringify({ id, keywords, command })}\n`,
  );
  const place = workspace({ 'team.oma.yaml': `version: 1\nplugin: team\ntriggers:\n${triggers.join('')}` });
  // A first compile has the most to compare, and --check leaves it to be done again.
  const compile = { ...place, args: [CLI, 'compile', '--check'], expect: /out of date/ };
  const check = { ...place, args: [CLI, 'check'], expect: /Files checked: 1/ };
  return compare('compile, 1,000 new triggers', compile, 'check', check, 2);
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
    await crowdedDiff(),
    await baseAgainstCheck(),
    await compileAgainstCheck(),
    await replayAgainstEmptyNode(),
  ];
}
