import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HOOK_ARGS, HOOK_PROGRAM, sandbox, writeFiles } from '../support/sandbox';

export const SESSION = 'c04f0a53-2795-4cbf-88a6-a566a405021f';

function replyOf({ stdout, stderr, status }) {
  assert.ok(stdout.length < 10_000);
  const json = stdout.startsWith('{') ? JSON.parse(stdout) : {};
  const {
    hookEventName,
    additionalContext: context,
    permissionDecision,
    decision,
  } = json.hookSpecificOutput ?? {};
  return {
    stdout,
    stderr,
    status,
    context,
    message: json.systemMessage,
    keepGoing: /Stop$/.test(hookEventName) ? context : undefined,
    permission: status === 2 ? 'deny' : (permissionDecision ?? decision?.behavior),
  };
}

/** A project with `.omao/`, where events recorded from Claude Code can be sent to the built hook. */
export function lifecycle(userConfig, files = { '.omao/oma-triggers.json': {} }) {
  const box = sandbox(files);
  writeFiles(box.config, { 'oma-triggers/config.json': userConfig });
  const transcript = join(box.folder, 'transcript.jsonl');
  const event = (name, fields) => {
    const recorded = readFileSync(join(__dirname, 'payloads', `${name}.json`), 'utf8');
    const here = recorded.replaceAll('/home/user/project', JSON.stringify(box.root).slice(1, -1));
    return { ...JSON.parse(here), transcript_path: transcript, ...fields };
  };
  const send = (name, fields?) => replyOf(box.hook(event(name, fields)));
  return {
    ...box,
    transcript,
    send,
    /** For hooks that run at the same time, or that talk to a server in this process. */
    async sendAsync(name, fields?) {
      const child = spawn(HOOK_PROGRAM, HOOK_ARGS, { cwd: box.root, env: box.env });
      child.stdin.end(JSON.stringify(event(name, fields)));
      const exit = new Promise((resolve) => child.on('close', resolve));
      const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
      return replyOf({ stdout, stderr, status });
    },
    edit: (path, fields?) =>
      send('PostToolUse.Edit', { tool_input: { file_path: join(box.root, path) }, ...fields }),
    /** Runs `mode` as a shell of that session would. */
    mode: (args, session = SESSION) =>
      box.cli(['mode', ...args], { env: { CLAUDE_CODE_SESSION_ID: session } }),
  };
}

export const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export function assistantRow(id, usage, ...content) {
  return { type: 'assistant', isSidechain: false, message: { id, role: 'assistant', content, usage } };
}
