import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import type { Start } from '../../core/registration/groups';
import { TRACE } from '../../core/registration/launcher';
import { writePrivate } from './private-file';
import { inScratchFolder, posixShell, runProgram } from './programs';

const SAMPLE = { keywords: ['sample-check'], command: '/oma-triggers:sample' };
const TRIED = new RegExp(`^${TRACE} (.*)\\n`, 'gm');

export interface SampleResult {
  /** It exited with 0. */
  readonly ran: boolean;
  readonly answered: boolean;
  /** The programs that were started, of which all but the last could not run the hook. */
  readonly tried: readonly string[];
  /** What it printed in place of an answer. */
  readonly complaint: string;
}

/** Starts the hook as Claude Code would, on a prompt in a project of its own. With `bare`, no user's files count. */
export async function runSample({ command, args }: Start, { bare = false } = {}): Promise<SampleResult> {
  const program = args ? command : posixShell();
  if (!program) return { ran: false, answered: false, tried: [], complaint: t('Git Bash was not found') };
  const { stdout, stderr, failure } = await inScratchFolder((cwd) => {
    writePrivate(join(cwd, PROJECT_TABLE), JSON.stringify({ triggers: [SAMPLE] }));
    const event = { hook_event_name: 'UserPromptSubmit', cwd, prompt: `run ${SAMPLE.keywords[0]}` };
    const env = { CLAUDE_PROJECT_DIR: cwd, OMA_DISABLE_TRIGGERS: '', [TRACE]: '1' };
    return runProgram(program, args ?? ['-c', command], {
      cwd,
      env: bare ? { ...env, CLAUDE_CONFIG_DIR: cwd } : env,
      input: JSON.stringify(event),
    });
  });
  const traced = [...stderr.matchAll(TRIED)].map(([, path = '']) => path);
  const errors = stderr.replace(TRIED, '');
  return {
    ran: !failure,
    // Claude Code reads the reply as JSON only if nothing comes before it.
    answered: !failure && stdout.startsWith('{') && stdout.includes(SAMPLE.command),
    tried: args && traced.length === 0 ? [command] : traced,
    complaint: (/^\w*Error.*/m.exec(errors)?.[0] ?? (errors || stdout || failure || '')).trim(),
  };
}
