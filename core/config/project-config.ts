import { isRecord, stringsOf } from '../collections';
import { MAX_CONFIG_LIST } from '../limits';
import { guardValues } from './guard-keys';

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

/** Two commands in one text, as in "/db:*, /release". */
const SEVERAL_COMMANDS = /\s*,\s*|\s+(?=\/)/;

/** `value` is `undefined` where there is no config. */
export function readProjectConfig(value: unknown = {}): ProjectConfig {
  const config = isRecord(value) ? value : {};
  const given = guardValues(config, 'sensitiveCommands').flatMap((patterns) => patterns ?? []);
  const listed = stringsOf(given).flatMap((text) => text.split(SEVERAL_COMMANDS));
  const settings = Object.entries(isRecord(config.rules) ? config.rules : {}).filter(([, level]) =>
    RULE_SETTINGS.includes(level),
  );
  return {
    rules: new Map(settings as [string, Severity | 'off'][]),
    sensitiveCommands: [...ALWAYS_SENSITIVE, ...listed.slice(0, MAX_CONFIG_LIST)],
    hidesSensitive:
      !isRecord(value) ||
      listed.length > MAX_CONFIG_LIST ||
      given.some((pattern) => typeof pattern !== 'string') ||
      Object.keys(config).some((key) => key !== 'sensitiveCommands' && /^sens[aeit]+v/i.test(key)),
  };
}
