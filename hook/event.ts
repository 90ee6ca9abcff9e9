import type { Shell } from '../core/guards/words';

/** What happens in a session, as features see it. `claude-code/` makes these from what Claude Code sends. */
export type HookEvent = Circumstances & Happening;

export type EventOf<Type> = Extract<HookEvent, { readonly type: Type }>;

export interface Circumstances {
  readonly session?: string;
  /** Of the user's prompt that the agent is working on. */
  readonly promptId?: string;
  /** Where the session began. */
  readonly startFolder?: string;
  /** Where the agent is now. */
  readonly folder?: string;
  /** Empty if there is none. */
  readonly transcript: string;
  /** Only for a subagent. */
  readonly agentId?: string;
  readonly agentName?: string;
}

export type Happening = Readonly<
  | { type: 'UserPromptSubmit'; prompt?: string }
  | { type: 'Setup'; task?: 'init' | 'maintenance' }
  | { type: 'SessionStart'; afterCompaction: boolean }
  | { type: 'PreToolUse'; call: ToolCall }
  | { type: 'PermissionRequest'; call: ToolCall }
  /** `textBefore` is what the file held, unless the call created it. */
  | { type: 'PostToolUse'; call: ToolCall; textBefore?: string }
  | { type: 'PostToolUseFailure'; call: ToolCall; error?: string; isInterrupt: boolean }
  | { type: 'PreCompact' }
  | { type: 'SubagentStart' }
  /** In a continuation, a hook has already sent the agent back once. */
  | { type: 'SubagentStop'; isContinuation: boolean }
  | { type: 'Stop'; isContinuation: boolean; reply: string; waitsForAgent: boolean; contextWindow?: number }
  /** The user stays when they only swap this conversation for another. */
  | { type: 'SessionEnd'; reason?: string; userStays: boolean }
>;

export type ToolCall = {
  readonly tool: string;
  /** The same for two tries at the same thing. */
  readonly identity: unknown;
} & (ShellCall | FileCall | { readonly kind: 'other' });

export interface ShellCall {
  readonly kind: 'shell';
  readonly shell: Shell;
  readonly command?: string;
  readonly leavesSandbox: boolean;
}

/** It has `content` if it replaces the whole file, and `change` if it replaces a piece. */
interface FileCall {
  readonly kind: 'file';
  readonly path?: string;
  readonly content?: string;
  readonly change?: Change;
}

export interface Change {
  readonly from: string;
  readonly to: string;
  readonly everywhere: boolean;
}
