import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HOOK, writeFiles } from '../../support/sandbox';
import { startMockApi } from './mock-api';

/**
 * Runs `claude -p` in a sandbox, with nothing of this process's environment. Options: those of `startMockApi`,
 * `args` (such as `--allowedTools`, `--resume` or `--init`), `env`, and `old` for the oldest version that we test.
 * `sent` is the text of the main conversation's last request; `events` is Claude Code's own output.
 */
export async function runClaude(box, prompt, { args = [], env = {}, old = false, ...script } = {}) {
  const program = old ? process.env.OLD_CLAUDE_PROGRAM : process.env.CLAUDE_PROGRAM;
  assert.ok(program, 'Run this file with "npm run test:claude".');
  const [command, ...lead] = old ? [process.execPath, program] : [program];
  const api = await startMockApi(script);
  try {
    const child = spawn(
      command,
      [...lead, '-p', prompt, '--output-format', 'stream-json', '--verbose', ...args],
      {
        cwd: box.root,
        stdio: ['ignore', 'pipe', 'pipe'],
        timeout: 120_000,
        env: {
          ...box.env,
          TMPDIR: mkdtempSync(join(box.folder, 'tmp-')),
          ANTHROPIC_API_KEY: 'made-up-key',
          ANTHROPIC_BASE_URL: api.url,
          CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
          DISABLE_AUTOUPDATER: '1',
          ...env,
        },
      },
    );
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const events = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
    const from = (sender) => api.requests.filter((request) => request.from === sender);
    return {
      status,
      stdout,
      stderr,
      events,
      sessionId: events.find((event) => event.session_id)?.session_id,
      requests: api.requests,
      from,
      sent: from('main').at(-1)?.text ?? '',
    };
  } finally {
    api.close();
  }
}

/** Sets the sandbox's user settings so that these events run a command: by default, the built hook. */
export function hookInto(box, events, command = `"${process.execPath}" "${HOOK}"`) {
  const entry = { hooks: [{ type: 'command', command, timeout: 20 }] };
  writeFiles(box.config, {
    'settings.json': { hooks: Object.fromEntries(events.map((event) => [event, [entry]])) },
  });
}
