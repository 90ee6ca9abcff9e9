import { join } from 'node:path';
import { compare, median, runNode, type NodeRun, type Ratio } from '../measure';
import { installPeer } from '../peers';
import { generateTriggers, tableText } from '../tables';
import { againstEmptyNode, emptyNode, HOOK, workspace, type Workspace } from '../workspace';

const MEGABYTE = 2 ** 20;

function promptRun(place: Workspace, prompt: string, expect: RegExp): NodeRun {
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    session_id: 's',
    cwd: place.cwd,
    prompt,
  });
  return { ...place, args: [HOOK], input, expect };
}

function filled(unit: string): string {
  return unit.repeat(Math.floor(MEGABYTE / Buffer.byteLength(unit)));
}

function peakMemory(run: NodeRun): number {
  const probe = "process.on('exit', () => require('fs').writeSync(2, `${process.resourceUsage().maxRSS}`));";
  const args = ['--require', join(workspace({ 'probe.js': probe }).cwd, 'probe.js'), ...run.args];
  // Linux counts the memory of the process that forked; a shell in between keeps ours out of the figure.
  return median(
    Array.from({ length: 9 }, () => Number(runNode({ ...run, args, throughShell: true })) / 1024),
  );
}

/** Their detector alone, without the wrapper and the second script that they register with it. */
function againstOhMyClaudecode(name: string, prompt: string, ours: RegExp, theirs: RegExp): Promise<Ratio> {
  const folder = installPeer('oh-my-claude-sisyphus', '5.5.0');
  const place = workspace();
  const peer = {
    ...promptRun(place, prompt, theirs),
    args: [join(folder, 'scripts/keyword-detector.mjs')],
    env: { ...place.env, CLAUDE_PLUGIN_ROOT: folder },
  };
  return compare(name, promptRun(workspace(), prompt, ours), 'oh-my-claudecode', peer, 1 / 2);
}

export async function run(): Promise<Ratio[]> {
  const plain = workspace();
  const triggers = generateTriggers(1000);
  const small = workspace({ '.omao/triggers.json': tableText(triggers.slice(0, 10)) });
  const large = workspace({ '.omao/triggers.json': tableText(triggers) });
  const english = promptRun(
    plain,
    'Checkout is slow again, please switch prod to ops-mode',
    /oma:agenticops/,
  );
  const request = '\n\nNow switch prod to ops-mode';
  const megabyte = (name: string, prompt: string, expect: RegExp): Promise<Ratio> =>
    againstEmptyNode(`Hook, 1 MB prompt: ${name}`, promptRun(plain, prompt, expect), 3, 20);

  return [
    await againstEmptyNode(
      'Hook, no keyword',
      promptRun(plain, 'Fix the failing date parser test', /^$/),
      1.15,
    ),
    await againstEmptyNode('Hook, English request', english, 1.15),
    await againstEmptyNode(
      'Hook, Korean request',
      promptRun(plain, 'autopilot으로 AIDLC를 돌려줘', /oma:autopilot/),
      1.15,
    ),
    await againstEmptyNode('Hook, 10 triggers', promptRun(small, `please run ${triggers[7]!.id}`, /team:/)),
    await againstEmptyNode(
      'Hook, 1,000 triggers',
      promptRun(large, `please run ${triggers[700]!.id}`, /team:/),
      1.5,
    ),
    await megabyte('English', filled('The cache is rebuilt once an order arrives. ') + request, /agenticops/),
    await megabyte('Korean', filled('주문이 들어오면 캐시를 다시 만듭니다. ') + request, /agenticops/),
    await megabyte('log', filled('2026-04-08 09:14:02 INFO starting ops-mode\n'), /^$/),
    await megabyte('one keyword, negated', filled('no aidlc, '), /^$/),
    await againstOhMyClaudecode(
      'Hook, no keyword',
      'Fix the failing date parser test',
      /^$/,
      /suppressOutput/,
    ),
    await againstOhMyClaudecode(
      'Hook, request',
      'autopilot: build the cart end-to-end',
      /oma:autopilot/,
      /AUTOPILOT/,
    ),
    {
      name: 'Hook, peak memory',
      subject: peakMemory(english),
      baseline: peakMemory(emptyNode),
      baselineName: 'empty Node',
      unit: 'MB',
      limit: 1.25,
    },
  ];
}
