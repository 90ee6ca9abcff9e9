/** Reads a `skill-rules.json`: for each skill, the keywords and patterns with which a hook would suggest it. */
import { t } from '@vscode/l10n';
import { isRecord } from '../../collections';
import { valueAt } from '../../document/document';
import { parseJson } from '../../document/json';
import { FileError } from '../../errors';
import { MAX_TRIGGERS } from '../../limits';
import { quote } from '../../text/display';
import { normalize } from '../../text/fold';
import { lineColumns } from '../../text/lines';
import { intentsOf, type Intent } from './intents';

export interface SkillRule {
  readonly name: string;
  readonly description?: string;
  readonly keywords: readonly unknown[];
  /** What its patterns ask for. */
  readonly intents: readonly Intent[];
  /** Higher is more urgent. */
  readonly urgency: number;
  /** The settings that a trigger has no place for, by their names in the file. */
  readonly leftOut: readonly string[];
}

export interface SkillRules {
  readonly skills: readonly SkillRule[];
  /** An agent has no command to suggest. */
  readonly agents: readonly string[];
}

const URGENCIES = ['low', 'medium', 'high', 'critical'];
const TRIGGER_GROUPS = ['promptTriggers', 'triggers'];
/** `type` only labels a skill. */
const CARRIED = ['name', 'type', 'description', 'priority', 'keywords', 'intentPatterns', ...TRIGGER_GROUPS];

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && Object.keys(value ?? {}).length === 0;

function leftOutOf(rule: Record<string, unknown>): string[] {
  const nested = TRIGGER_GROUPS.flatMap((group) =>
    isRecord(rule[group]) ? Object.entries(rule[group]) : [],
  );
  const others = [...nested, ...Object.entries(rule)].filter(
    ([name, value]) => !CARRIED.includes(name) && !isEmpty(value),
  );
  return others.flatMap(([name, value]) => {
    if (name !== 'enforcement') return [name];
    return value === 'suggest' ? [] : [`${name}: ${JSON.stringify(value)}`];
  });
}

function readRule([name, value]: [string, unknown]): SkillRule {
  const rule = isRecord(value) ? value : {};
  const { description, priority } = rule;
  const level = typeof priority === 'string' ? URGENCIES.indexOf(normalize(priority)) : -1;
  const listed = (field: string): unknown[] =>
    [...TRIGGER_GROUPS.map((group) => valueAt(rule, [group, field])), rule[field]].flatMap(
      (list) => list ?? [],
    );
  const patterns = listed('intentPatterns').map((pattern) => ({ pattern, intents: intentsOf(pattern) }));
  return {
    name,
    description: typeof description === 'string' ? description : undefined,
    keywords: listed('keywords'),
    intents: patterns.flatMap(({ intents }) => intents ?? []),
    urgency: level < 0 ? URGENCIES.indexOf('medium') : level,
    leftOut: [
      ...leftOutOf(rule),
      ...patterns.flatMap(({ pattern, intents }) =>
        intents ? [] : `intentPatterns: ${JSON.stringify(pattern)}`,
      ),
      // Files disagree on whether a larger number is more urgent.
      ...(level < 0 && priority !== undefined ? ['priority'] : []),
    ],
  };
}

/** Rules by name, or in a list where each has a `name`. */
function namedRules(group: unknown): [string, unknown][] {
  if (!Array.isArray(group)) return isRecord(group) ? Object.entries(group) : [];
  return group.map((rule: unknown) => {
    const name = valueAt(rule, ['name']);
    return [typeof name === 'string' ? name : '', rule];
  });
}

export function readSkillRules(path: string, text: string): SkillRules {
  const { value, error, repeatedKeys } = parseJson(text);
  const at = (offset: number): string => `${path}:${lineColumns(text)(offset).line}`;
  if (error) throw new FileError(at(error.span.start), error.message);
  const [repeated] = repeatedKeys;
  if (repeated)
    throw new FileError(
      at(repeated.again.start),
      t('{0} is given twice, so the first would be lost.', quote(repeated.name)),
    );

  const hasPromptTriggers = ([, rule]: [string, unknown]): boolean =>
    isRecord(valueAt(rule, ['promptTriggers']));
  const wrapped = valueAt(value, ['skills']);
  // The earliest files have the skills at the top.
  const rules = wrapped === undefined ? namedRules(value).filter(hasPromptTriggers) : namedRules(wrapped);
  if (rules.length > MAX_TRIGGERS)
    throw new FileError(path, t('This list has more than {0} entries, which is the limit.', MAX_TRIGGERS));
  const skills = rules.map(readRule);
  if (skills.every(({ keywords, intents }) => keywords.length + intents.length === 0)) {
    throw new FileError(
      path,
      t(
        'This is not a skill-rules.json that can be imported: it has no "skills" with "promptTriggers.keywords".',
      ),
    );
  }
  return { skills, agents: namedRules(valueAt(value, ['agents'])).map(([name]) => name) };
}
