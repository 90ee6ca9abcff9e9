/** Turns what Claude Code writes to stdin into an event. Any field may be absent, or of another type. */
import { platform } from '#platform';
import { countOf, fieldsOf, textOf, type Fields } from '../../core/session/fields';
import type { Circumstances, Happening, HookEvent, ToolCall } from '../event';
import type { Input } from '../input';

const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function toolCallOf({ tool_name, tool_input }: Fields): ToolCall {
  const [tool, input] = [textOf(tool_name) ?? '', fieldsOf(tool_input)];
  // The model words the description anew for each try.
  const common = { tool, identity: { ...input, description: undefined } };
  if (tool === 'Bash' || tool === 'PowerShell') {
    const shell = tool === 'Bash' ? 'bash' : 'powershell';
    const leavesSandbox = Boolean(input.dangerouslyDisableSandbox);
    return { ...common, kind: 'shell', shell, command: textOf(input.command), leavesSandbox };
  }
  if (!/^(Write|(Multi|Notebook)?Edit)$/.test(tool)) return { ...common, kind: 'other' };
  const file = { ...common, kind: 'file', path: textOf(input.file_path ?? input.notebook_path) } as const;
  if (tool === 'Write') return { ...file, content: stringOf(input.content) };
  const [from, to] = [stringOf(input.old_string), stringOf(input.new_string)];
  if (from === undefined || to === undefined) return file;
  return { ...file, change: { from, to, everywhere: input.replace_all === true } };
}

/** Claude Code wakes the session when a subagent is done. Shell tasks do not count, as a server never finishes. */
function hasRunningAgent(tasks: unknown): boolean {
  return (
    Array.isArray(tasks) &&
    tasks.map(fieldsOf).some(({ type, status }) => type === 'subagent' && status === 'running')
  );
}

function happeningOf(sent: Fields): Happening | undefined {
  const type = sent.hook_event_name;
  const isContinuation = sent.stop_hook_active === true;
  switch (type) {
    case 'UserPromptSubmit':
      return { type, prompt: stringOf(sent.prompt) };
    case 'Setup':
      return { type, task: (['init', 'maintenance'] as const).find((task) => task === sent.trigger) };
    case 'SessionStart':
      return { type, afterCompaction: sent.source === 'compact' };
    case 'PreToolUse':
    case 'PermissionRequest':
      return { type, call: toolCallOf(sent) };
    case 'PostToolUse':
      return {
        type,
        call: toolCallOf(sent),
        textBefore: stringOf(fieldsOf(sent.tool_response).originalFile),
      };
    case 'PostToolUseFailure':
      return {
        type,
        call: toolCallOf(sent),
        error: textOf(sent.error),
        isInterrupt: sent.is_interrupt === true,
      };
    case 'PreCompact':
    case 'SubagentStart':
      return { type };
    case 'SubagentStop':
      return { type, isContinuation };
    case 'Stop':
      return {
        type,
        isContinuation,
        reply: textOf(sent.last_assistant_message) ?? '',
        waitsForAgent: hasRunningAgent(sent.background_tasks),
        contextWindow: countOf(fieldsOf(sent.context_window).context_window_size) || undefined,
      };
    case 'SessionEnd':
      return {
        type,
        reason: textOf(sent.reason),
        userStays: sent.reason === 'clear' || sent.reason === 'resume',
      };
    default:
      return undefined;
  }
}

function circumstancesOf(sent: Fields): Circumstances {
  return {
    session: textOf(sent.session_id),
    promptId: textOf(sent.prompt_id),
    startFolder: textOf(platform.env('CLAUDE_PROJECT_DIR')),
    folder: textOf(sent.cwd),
    transcript: textOf(sent.transcript_path) ?? '',
    agentId: textOf(sent.agent_id),
    agentName: textOf(sent.agent_type),
  };
}

export interface Request {
  /** `undefined` for one that no feature serves. */
  readonly event?: HookEvent;
  /** A person piped in a prompt, and wants only the message that is meant for them. */
  readonly isTyped: boolean;
}

export function decode({ text, fields = {} }: Input): Request {
  const isTyped = typeof fields.hook_event_name !== 'string' && typeof fields.prompt !== 'string';
  const sent = { hook_event_name: 'UserPromptSubmit', ...(isTyped ? { prompt: text } : fields) };
  const happening = happeningOf(sent);
  return { event: happening && { ...circumstancesOf(sent), ...happening }, isTyped };
}
