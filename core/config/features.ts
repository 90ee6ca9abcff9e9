/** The hook's features and the events that each needs. Registration and dispatch both read this. */
export interface Subscription {
  readonly event: string;
  /** For tool events, the tools of interest; without it, all. */
  readonly tools?: readonly string[];
  /** A glob of the only files of interest, so that Claude Code need not start the hook for others. */
  readonly files?: string;
}

const FILE_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
const SHELL_TOOLS = ['Bash', 'PowerShell'];

/** Features of one event run in this order. */
export const FEATURES = {
  triggers: [{ event: 'UserPromptSubmit' }],
  'session-context': [{ event: 'SessionStart' }],
  'skill-floor': [{ event: 'PreToolUse', tools: ['Write', 'Edit'], files: '**/SKILL.md' }],
  setup: [{ event: 'Setup' }],
  guards: [
    { event: 'PreToolUse', tools: [...SHELL_TOOLS, ...FILE_TOOLS] },
    { event: 'PermissionRequest', tools: SHELL_TOOLS },
  ],
  'check-on-write': [{ event: 'PostToolUse', tools: FILE_TOOLS }],
  recovery: [{ event: 'PostToolUseFailure' }],
  memory: [{ event: 'PostToolUse', tools: FILE_TOOLS }, { event: 'PreCompact' }, { event: 'SessionStart' }],
  subagents: [{ event: 'SubagentStart' }, { event: 'SubagentStop' }],
  'persistent-mode': [{ event: 'Stop' }],
  'context-guard': [{ event: 'Stop' }],
  simplify: [{ event: 'PostToolUse', tools: FILE_TOOLS }, { event: 'Stop' }],
  summary: [{ event: 'Stop' }, { event: 'SessionEnd' }],
  notify: [{ event: 'SessionEnd' }],
} as const satisfies Record<string, readonly Subscription[]>;

export type FeatureId = keyof typeof FEATURES;

export const FEATURE_IDS = Object.keys(FEATURES) as FeatureId[];

export const DEFAULT_FEATURES: readonly FeatureId[] = ['triggers', 'session-context', 'skill-floor'];

export function isFeatureId(name: string): name is FeatureId {
  return Object.hasOwn(FEATURES, name);
}

export function subscriptionsOf(feature: FeatureId): readonly Subscription[] {
  return FEATURES[feature];
}
