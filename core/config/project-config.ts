import { isRecord, stringsOf } from '../collections';

const ALWAYS_SENSITIVE = ['*platform-bootstrap'];

export type Severity = 'error' | 'warning' | 'info' | 'hint';

const RULE_SETTINGS: readonly unknown[] = ['error', 'warning', 'info', 'hint', 'off'];

/** The part of `.omao/oma-triggers.json` that concerns triggers and rules. Values of the wrong shape are left out. */
export interface ProjectConfig {
  readonly rules: ReadonlyMap<string, Severity | 'off'>;
  readonly sensitiveCommands: readonly string[];
}

export function readProjectConfig(value: unknown): ProjectConfig {
  const { rules, sensitiveCommands } = isRecord(value) ? value : {};
  const settings = Object.entries(isRecord(rules) ? rules : {}).filter(([, level]) =>
    RULE_SETTINGS.includes(level),
  );
  return {
    rules: new Map(settings as [string, Severity | 'off'][]),
    sensitiveCommands: [...ALWAYS_SENSITIVE, ...stringsOf(sensitiveCommands)],
  };
}
