import { t } from '@vscode/l10n';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { quote } from '../../core/text/display';

const SAMPLE = { keywords: ['sample-check'], command: '/oma-triggers:sample' };

/** The one that Claude Code runs hooks in. */
function shell(): string {
  if (process.platform !== 'win32') return '/bin/sh';
  return process.env.CLAUDE_CODE_GIT_BASH_PATH ?? join(process.env.ProgramFiles ?? '', 'Git/bin/bash.exe');
}

function run(command: string, folder: string): Promise<{ stdout: string; complaint: string }> {
  const env = {
    ...process.env,
    CLAUDE_PROJECT_DIR: folder,
    CLAUDE_CONFIG_DIR: folder,
    OMA_DISABLE_TRIGGERS: '',
  };
  const event = { hook_event_name: 'UserPromptSubmit', cwd: folder, prompt: `run ${SAMPLE.keywords[0]}` };
  return new Promise((resolve) => {
    const options = { cwd: folder, env, timeout: 10_000, windowsHide: true };
    const child = execFile(shell(), ['-c', command], options, (error, stdout, stderr) => {
      const complaint = /^\w*Error.*/m.exec(stderr)?.[0] ?? (stderr || stdout || error?.message || '');
      resolve({ stdout: error ? '' : stdout, complaint: complaint.trim() });
    });
    child.stdin?.on('error', () => undefined).end(JSON.stringify(event));
  });
}

/** Runs the prompt hook's command in a project and a config of its own. Returns what went wrong, if anything. */
export async function runSample(command: string): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'oma-doctor-'));
  try {
    const table = join(folder, PROJECT_TABLE);
    mkdirSync(dirname(table));
    writeFileSync(table, JSON.stringify({ triggers: [SAMPLE] }));
    const { stdout, complaint } = await run(command, folder);
    // Claude Code reads the reply as JSON only if nothing comes before it.
    if (stdout.startsWith('{') && stdout.includes(SAMPLE.command)) return undefined;
    return complaint
      ? t('The registered command failed on a sample prompt: {0}. Register again.', quote(complaint))
      : t('The registered command printed nothing for a sample prompt. Register again.');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
