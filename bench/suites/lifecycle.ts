import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURE_IDS } from '../../core/config/features';
import { BUILDS, onEachBuild, type HookRun, type Limits } from '../builds';
import { runNode, type Ratio } from '../measure';
import { CLI, workspace } from '../workspace';

const LIMITS: Limits = { native: 0.5, Node: 1.7 };
const MEGABYTE = 2 ** 20;

/** One tool call, in rows of the sizes that Claude Code writes. */
function exchange(number: number): string {
  const call = { type: 'tool_use', id: `toolu_${number}`, name: 'Read', input: { file_path: 'src/a.ts' } };
  const usage = { input_tokens: 10, cache_read_input_tokens: 90_000, output_tokens: 50 };
  const rows = [
    {
      message: { id: `msg_${number}`, role: 'assistant', content: [call], usage },
      type: 'assistant',
      more: 'x'.repeat(900),
    },
    { type: 'user', message: { role: 'user', content: 'const label = "결제";\n'.repeat(300) } },
  ];
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

/** A row at a time: a large process is slow to start another, which would count against the hook. */
function addToTranscript(path: string, megabytes: number): void {
  const count = Math.ceil((megabytes * MEGABYTE) / Buffer.byteLength(exchange(0)));
  for (let number = 0; number < count; number++) appendFileSync(path, exchange(number));
}

export async function run(): Promise<Ratio[]> {
  const place = workspace({
    '~/.claude/oma-triggers/config.json': JSON.stringify({
      features: FEATURE_IDS,
      allowCommands: ['npm test *'],
    }),
    '.omao/oma-triggers.json': JSON.stringify({
      readOnlyAgents: ['reviewer'],
      confirmBefore: ['git push', 'terraform apply'],
      deliverables: { planner: ['docs/plan.md'] },
    }),
    '.omao/notepad.md': '- The cache is rebuilt once an order arrives.\n'.repeat(200),
    '.omao/project-memory.json': '{"language":"TypeScript"}',
    'src/a.ts': 'export {};\n',
  });
  const transcript_path = join(place.cwd, 'large.jsonl');
  addToTranscript(transcript_path, 100);
  addToTranscript(join(place.cwd, 'medium.jsonl'), 10);
  runNode({ ...place, args: [CLI, 'mode', 'start', 'autopilot', '--session', 's'], expect: /autopilot/ });

  const hook = (hook_event_name: string, fields: object, expect = /^$/): HookRun => ({
    ...place,
    input: JSON.stringify({ hook_event_name, session_id: 's', cwd: place.cwd, transcript_path, ...fields }),
    expect,
  });
  const bash = (command: string): object => ({ tool_name: 'Bash', tool_input: { command } });
  const edit = { tool_name: 'Edit', tool_input: { file_path: join(place.cwd, 'src/a.ts') } };
  const stop = hook('Stop', { last_assistant_message: 'The parser is done.' }, /continuation 1 /);
  const end = hook('SessionEnd', { reason: 'other' });

  const ratios: Ratio[] = [];
  /** `prepare` sets how much of the transcript has been counted. */
  const measure = async (
    name: string,
    subject: HookRun,
    prepare?: () => void,
    limits = LIMITS,
  ): Promise<void> =>
    void ratios.push(
      ...(await onEachBuild(`Every feature on: ${name}`, subject, limits, { rounds: 40, prepare })),
    );
  const forget = (): void => rmSync(join(place.cwd, '.omao/state/journals/s.tally.jsonl'), { force: true });
  const addTurn = (): void => addToTranscript(transcript_path, 0.1);

  await measure('Setup', hook('Setup', { trigger: 'maintenance' }));
  await measure('UserPromptSubmit', hook('UserPromptSubmit', { prompt: 'switch to ops-mode' }, /agenticops/));
  await measure(
    'PreToolUse, Bash',
    hook('PreToolUse', bash('npm test && git push origin "$BRANCH"'), /"ask"/),
  );
  await measure('PreToolUse, Edit', hook('PreToolUse', { ...edit, agent_type: 'planner' }));
  await measure('PermissionRequest', hook('PermissionRequest', bash('npm test -- parser'), /"allow"/));
  await measure('PostToolUse', hook('PostToolUse', edit));
  await measure(
    'PostToolUseFailure',
    hook('PostToolUseFailure', { ...bash('ls x'), error: 'No such file' }, /Context/),
  );
  await measure(
    'SubagentStart',
    hook('SubagentStart', { agent_id: 'a', agent_type: 'planner' }, /autopilot/),
  );
  const agentStop = hook(
    'SubagentStop',
    { session_id: 't', agent_id: 'b', agent_type: 'planner' },
    /plan\.md/,
  );
  const forgetAgent = (): void =>
    rmSync(join(place.cwd, '.omao/state/journals/t.agents.jsonl'), { force: true });
  await measure('SubagentStop', agentStop, forgetAgent);
  await measure('PreCompact', hook('PreCompact', { trigger: 'auto' }, /src\/a\.ts/));
  await measure('SessionStart', hook('SessionStart', { source: 'compact' }, /autopilot.*cache.*src\/a\.ts/));
  await measure('Stop, 100 MB transcript never counted', stop, forget);
  await measure('SessionEnd, 100 MB transcript never counted', end, forget);
  for (let turn = 0; turn < 600; turn++) runNode({ ...stop, ...BUILDS[0]! });
  await measure('Stop, 100 MB transcript, 0.1 MB new', stop, addTurn);
  await measure('SessionEnd, 100 MB transcript, 0.1 MB new', end, addTurn);
  const behind = hook('SessionEnd', { transcript_path: join(place.cwd, 'medium.jsonl') });
  await measure('SessionEnd, 10 MB left to count', behind, forget, {});
  return ratios;
}
