/** The hook with its default features. */
import { join } from 'node:path';
import { BUILDS, onEachBuild, type HookRun, type Limits } from '../builds';
import { compare, median, runNode, type NodeRun, type Ratio } from '../measure';
import { installPeer } from '../peers';
import { generateSkills } from '../skills';
import { generateTriggers, tableText } from '../tables';
import { emptyNode, workspace, type Workspace } from '../workspace';

const PROMPT: Limits = { native: 0.18, Node: 1.45 };
const OTHER_EVENT: Limits = { native: 0.25, Node: 1.5 };
const PASTES: readonly [size: string, bytes: number, limits: Limits][] = [
  ['100 KB', 100 * 2 ** 10, { native: 1.5, Node: 2 }],
  ['1 MB', 2 ** 20, { native: 10, Node: 3.5 }],
];

const NO_KEYWORD = 'Fix the failing date parser test';
const REQUEST = 'Checkout is slow again, please switch prod to ops-mode';
const triggers = generateTriggers(1000);
const withTriggers = (count: number, files = {}): Workspace =>
  workspace({ '.omao/triggers.json': tableText(triggers.slice(0, count)), ...files });

function eventRun(place: Workspace, hook_event_name: string, fields: object, expect: RegExp): HookRun {
  return {
    ...place,
    input: JSON.stringify({ hook_event_name, session_id: 's', cwd: place.cwd, ...fields }),
    expect,
  };
}

const promptRun = (place: Workspace, prompt: string, expect: RegExp): HookRun =>
  eventRun(place, 'UserPromptSubmit', { prompt }, expect);

async function prompts(): Promise<Ratio[]> {
  const [small, large] = [withTriggers(10), withTriggers(1000)];
  const [seventh, late] = [triggers[7]!, triggers[700]!];
  return [
    ...(await onEachBuild('10 triggers, no keyword', promptRun(small, NO_KEYWORD, /^$/), PROMPT)),
    ...(await onEachBuild(
      '10 triggers, English request',
      promptRun(small, `please run ${seventh.id}`, /team:/),
      PROMPT,
    )),
    ...(await onEachBuild(
      '10 triggers, Korean request',
      promptRun(small, `${seventh.keywords[2]} 돌려줘`, /team:/),
      PROMPT,
    )),
    ...(await onEachBuild('1,000 triggers', promptRun(large, `please run ${late.id}`, /team:/), {
      native: 0.5,
      Node: 1.7,
    })),
  ];
}

async function otherEvents(): Promise<Ratio[]> {
  const place = withTriggers(10, {
    '.omao/notepad.md': '- The cache is rebuilt once an order arrives.\n'.repeat(20),
    '.omao/project-memory.json': '{"language":"TypeScript"}',
  });
  const [path, content] = Object.entries(generateSkills(1))[0]!;
  const write = { tool_name: 'Write', tool_input: { file_path: join(place.cwd, path), content } };
  return [
    ...(await onEachBuild(
      'SessionStart',
      eventRun(place, 'SessionStart', { source: 'startup' }, /cache/),
      OTHER_EVENT,
    )),
    ...(await onEachBuild('Write of a skill', eventRun(place, 'PreToolUse', write, /^$/), OTHER_EVENT)),
  ];
}

async function pastes(): Promise<Ratio[]> {
  const place = withTriggers(10);
  const kinds = {
    English: 'The cache is rebuilt once an order arrives. ',
    Korean: '주문이 들어오면 캐시를 다시 만듭니다. ',
    code: '  const total = items.reduce((sum, item) => sum + item.price, 0);\n',
    'log with the keyword': '2026-04-08 09:14:02 INFO starting ops-mode\n',
    refusals: 'no aidlc, ',
  };
  const ratios: Ratio[] = [];
  for (const [size, bytes, limits] of PASTES) {
    for (const [kind, unit] of Object.entries(kinds)) {
      const pasted = unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));
      const run =
        kind === 'refusals'
          ? promptRun(place, pasted, /^$/)
          : promptRun(place, `${pasted}\n\nNow switch prod to ops-mode`, /agenticops/);
      ratios.push(...(await onEachBuild(`${size} of ${kind}`, run, limits, { rounds: 11 })));
    }
  }
  return ratios;
}

/** By GNU time. Linux counts the memory of the process that forked, so it has to be a small one. */
function peakMegabytes({ program = process.execPath, args, ...run }: NodeRun): number {
  const timed = { ...run, program: '/usr/bin/time', args: ['-f', '%M', program, ...args] };
  return median(Array.from({ length: 9 }, () => Number(runNode(timed)) / 1024));
}

function peakMemory(): Ratio[] {
  const run = promptRun(withTriggers(10), REQUEST, /oma:agenticops/);
  return BUILDS.map(({ build, program, args }) => ({
    name: `Peak memory (${build})`,
    subject: peakMegabytes({ ...run, program, args }),
    baseline: peakMegabytes(emptyNode),
    baselineName: 'empty Node',
    unit: 'MB',
    limit: { native: 0.2, Node: undefined }[build],
  }));
}

/** Their detector alone, without the wrapper and the second script that they register with it. */
function againstOhMyClaudecode(name: string, prompt: string, ours: RegExp, theirs: RegExp): Promise<Ratio[]> {
  const folder = installPeer('oh-my-claude-sisyphus', '5.5.0');
  const place = workspace();
  const peer = {
    ...promptRun(place, prompt, theirs),
    args: [join(folder, 'scripts/keyword-detector.mjs')],
    env: { ...place.env, CLAUDE_PLUGIN_ROOT: folder },
  };
  const method = { rounds: 15, baseline: ['oh-my-claudecode', peer] as const };
  return onEachBuild(name, promptRun(workspace(), prompt, ours), { native: 0.1, Node: 1 }, method);
}

/** What the bench itself pays to start a process, which no hook can go below. */
const emptyProgram = (): Promise<Ratio> =>
  compare('An empty program', { ...emptyNode, program: 'true' }, 'empty Node', emptyNode, undefined, 41);

export async function run(): Promise<Ratio[]> {
  return [
    ...(process.platform === 'win32' ? [] : [await emptyProgram()]),
    ...(await prompts()),
    ...(await otherEvents()),
    ...(await pastes()),
    ...(process.platform === 'linux' ? peakMemory() : []),
    ...(await againstOhMyClaudecode('No keyword', NO_KEYWORD, /^$/, /suppressOutput/)),
    ...(await againstOhMyClaudecode(
      'A request',
      'autopilot: build the cart end-to-end',
      /oma:autopilot/,
      /AUTOPILOT/,
    )),
  ];
}
