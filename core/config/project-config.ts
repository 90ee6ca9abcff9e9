import { isRecord, stringsOf } from '../collections';

const ALWAYS_SENSITIVE = ['*platform-bootstrap'];

export type Severity = 'error' | 'warning' | 'info' | 'hint';

const RULE_SETTINGS: readonly unknown[] = ['error', 'warning', 'info', 'hint', 'off'];

/** The part of `.omao/oma-triggers.json` that concerns triggers and rules. Values of the wrong shape are left out. */
export interface ProjectConfig {
  readonly rules: ReadonlyMap<string, Severity | 'off'>;
  readonly sensitiveCommands: readonly string[];
  /** It seems to name sensitive commands in a way that cannot be read, so any command may be one. */
  readonly hidesSensitive: boolean;
}

function hidesSensitive(config: Record<string, unknown>): boolean {
  return Object.entries(config).some(([key, value]) =>
    key === 'sensitiveCommands'
      ? [value ?? []].flat().some((pattern) => typeof pattern !== 'string')
      : /^sens[aeit]+v/i.test(key),
  );
}

export function readProjectConfig(value: unknown): ProjectConfig {
  const { rules, sensitiveCommands } = isRecord(value) ? value : {};
  const listed =
    typeof sensitiveCommands === 'string' ? sensitiveCommands.split(/\s*,\s*/) : stringsOf(sensitiveCommands);
  const settings = Object.entries(isRecord(rules) ? rules : {}).filter(([, level]) =>
    RULE_SETTINGS.includes(level),
  );
  return {
    rules: new Map(settings as [string, Severity | 'off'][]),
    sensitiveCommands: [...ALWAYS_SENSITIVE, ...listed],
    hidesSensitive: isRecord(value) && hidesSensitive(value),
  };
}
