/** Claude Code's hook events, as of version 2.1.358. */
import { t } from '@vscode/l10n';

/** What an event's `matcher` is compared with. */
export interface MatcherTarget {
  subject(): string;
  readonly values: readonly string[];
  /** No other value can occur. */
  readonly closed?: boolean;
}

export interface HookEventInfo {
  describe(): string;
  /** Without one, Claude Code ignores `matcher`. */
  readonly matcher?: MatcherTarget;
  /** Rather than lose a hook that could stop a tool, Claude Code ignores a file where one is malformed. */
  readonly guards?: boolean;
}

const words = (list: string): string[] => list.split(/\s+/).filter(Boolean);
const anyOf = (subject: () => string, values = ''): MatcherTarget => ({ subject, values: words(values) });
const oneOf = (subject: () => string, values: string): MatcherTarget => ({
  ...anyOf(subject, values),
  closed: true,
});

export const TOOL_NAME = anyOf(
  () => t('the name of the tool'),
  `Agent AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree ExitPlanMode
   ExitWorktree Glob Grep LSP Monitor MultiEdit NotebookEdit PowerShell Read SendMessage Skill Task TaskCreate
   TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WebFetch WebSearch Workflow Write`,
);
const AGENT_TYPE = anyOf(() => t('the type of the subagent'), 'general-purpose Explore Plan');
const COMPACTION = oneOf(() => t('what started the compaction'), 'manual auto');
const MCP_SERVER = anyOf(() => t('the name of the MCP server'));
const MODEL = anyOf(() => t('the model that is switched to'));

const EVENTS: Record<string, HookEventInfo> = {
  UserPromptSubmit: {
    describe: () => t('Runs when a prompt is sent, before the model sees it. Exit code 2 blocks the prompt.'),
  },
  UserPromptExpansion: {
    describe: () => t('Runs when a typed slash command is expanded into a prompt.'),
    matcher: anyOf(() => t('the name of the command')),
  },
  SessionStart: {
    describe: () => t('Runs when a session starts or resumes, and after a compaction. It can add context.'),
    matcher: oneOf(() => t('how the session started'), 'startup resume clear compact fork'),
  },
  SessionEnd: {
    describe: () => t('Runs when a session ends. Without a timeout it is cancelled after about 1.5 seconds.'),
    matcher: anyOf(() => t('why the session ended'), 'clear resume logout prompt_input_exit other'),
  },
  Setup: {
    describe: () => t('Runs when Claude Code is started with --init or --maintenance.'),
    matcher: oneOf(() => t('the option that was given'), 'init maintenance'),
  },
  PreToolUse: {
    describe: () => t('Runs before a tool call. Exit code 2 stops the call, and the model is told why.'),
    matcher: TOOL_NAME,
    guards: true,
  },
  PermissionRequest: {
    describe: () => t('Runs when a tool call needs permission. It can allow or deny the call.'),
    matcher: TOOL_NAME,
    guards: true,
  },
  PermissionDenied: { describe: () => t('Runs after auto mode denies a tool call.'), matcher: TOOL_NAME },
  PostToolUse: { describe: () => t('Runs after a tool call succeeds.'), matcher: TOOL_NAME },
  PostToolUseFailure: { describe: () => t('Runs after a tool call fails.'), matcher: TOOL_NAME },
  PostToolBatch: { describe: () => t('Runs once all the tool calls of one reply have ended.') },
  PreSkillShellCommand: {
    describe: () => t('Runs before a shell command that is written inside a skill.'),
    matcher: anyOf(() => t('the name of the skill')),
    guards: true,
  },
  Stop: { describe: () => t('Runs when the model ends its turn. It can make the model continue.') },
  StopFailure: {
    describe: () => t('Runs when an API error ends the turn.'),
    matcher: anyOf(
      () => t('the kind of error'),
      'rate_limit overloaded authentication_failed billing_error invalid_request server_error max_output_tokens unknown',
    ),
  },
  Interrupt: {
    describe: () => t('Runs when a turn is interrupted.'),
    matcher: anyOf(() => t('what caused the interruption')),
  },
  SubagentStart: {
    describe: () => t('Runs when a subagent starts. Its context goes to the subagent only.'),
    matcher: AGENT_TYPE,
  },
  SubagentStop: {
    describe: () => t('Runs when a subagent ends. It can make the subagent continue.'),
    matcher: AGENT_TYPE,
  },
  PreCompact: {
    describe: () => t('Runs before a compaction. Its output is added to the instructions for the summary.'),
    matcher: COMPACTION,
  },
  PostCompact: { describe: () => t('Runs after a compaction.'), matcher: COMPACTION },
  PreModelSwitch: { describe: () => t('Runs before the session switches to another model.'), matcher: MODEL },
  PostModelSwitch: { describe: () => t('Runs after the session switches to another model.'), matcher: MODEL },
  Notification: {
    describe: () => t('Runs when Claude Code notifies the user.'),
    matcher: anyOf(
      () => t('the kind of notification'),
      'permission_prompt idle_prompt auth_success elicitation_dialog',
    ),
  },
  MessageDisplay: { describe: () => t("Runs while the model's text is being shown.") },
  TeammateIdle: { describe: () => t('Runs when an agent of a team is about to go idle.') },
  TaskCreated: { describe: () => t('Runs when a task is created.') },
  TaskCompleted: { describe: () => t('Runs when a task is marked as completed.') },
  Elicitation: { describe: () => t('Runs when an MCP server asks the user for input.'), matcher: MCP_SERVER },
  ElicitationResult: { describe: () => t('Runs after the user answers an MCP server.'), matcher: MCP_SERVER },
  ConfigChange: {
    describe: () => t('Runs when settings or skills change during a session.'),
    matcher: oneOf(
      () => t('what changed'),
      'user_settings project_settings local_settings policy_settings skills',
    ),
  },
  InstructionsLoaded: {
    describe: () => t('Runs when a CLAUDE.md or a rules file is loaded.'),
    matcher: oneOf(
      () => t('why the file was loaded'),
      'session_start nested_traversal path_glob_match include compact',
    ),
  },
  WorktreeCreate: { describe: () => t('Runs in place of git when a worktree is to be created.') },
  WorktreeRemove: { describe: () => t('Runs when a worktree is to be removed.') },
  CwdChanged: { describe: () => t('Runs when the working directory changes.') },
  FileChanged: {
    describe: () => t('Runs when a watched file changes.'),
    matcher: anyOf(() => t('the name of the file')),
  },
  DirectoryAdded: {
    describe: () => t('Runs when a working directory is added to the session.'),
    matcher: anyOf(() => t('how the directory was added'), 'slash_command register_repo_root'),
  },
};

export const HOOK_EVENTS: ReadonlyMap<string, HookEventInfo> = new Map(Object.entries(EVENTS));
