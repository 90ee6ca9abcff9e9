/** Rows as Claude Code writes them. `test/claude/stats.test.ts` has the real program write its own. */
import { writeFiles } from '../support/sandbox';

let count = 0;
const stamp = () => ({
  uuid: `row-${++count}`,
  timestamp: new Date(Date.UTC(2026, 0, 2, 0, count)).toISOString(),
});

export const said = (content, more = {}) => ({
  type: 'user',
  message: { role: 'user', content },
  ...stamp(),
  ...more,
});
export const typed = (name) =>
  said(
    `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>\n<command-args>x</command-args>`,
  );
export const attached = (type, content) => ({
  attachment: { type, content, hookEvent: 'UserPromptSubmit' },
  type: 'attachment',
});
export const shown = (command) => attached('hook_system_message', `Trigger match: ${command}`);
export const result = (toolUseResult, more = {}) =>
  said([{ type: 'tool_result', content: 'Launching' }], { toolUseResult, ...more });
export const called = (commandName, more?) => result({ success: true, commandName }, more);

/** A row may also be a line of text. */
export function writeSession({ config, root }, name, rows, cwd = root) {
  const lines = rows.map((row) => (typeof row === 'string' ? row : JSON.stringify({ cwd, ...row })));
  writeFiles(config, { [`projects/any-folder/${name}.jsonl`]: `${lines.join('\n')}\n` });
}
