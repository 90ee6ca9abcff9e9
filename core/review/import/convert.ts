/** Turns skill rules into triggers that fit beside the project's own. */
import { wordKey } from '../../words/word-key';
import { findRunnable } from '../../catalogue/catalogue';
import { PROJECT_TABLE } from '../../project/file-kind';
import type { Project } from '../../project/project';
import { compiledTable } from '../../tables/tables';
import type { Table } from '../../triggers/table';
import { isValid, readTrigger } from '../../triggers/trigger';
import type { SkillRule, SkillRules } from './skill-rules';

interface ImportedTrigger {
  readonly id?: string;
  readonly keywords: readonly string[];
  readonly command: string;
  readonly description?: string;
  readonly priority: number;
  readonly topic: true;
}

/** A keyword that more than one command asked for. */
export interface SharedKeyword {
  readonly keyword: string;
  readonly winner: string;
  readonly reason: 'table' | 'priority' | 'order' | 'built-in';
  readonly losers: string[];
}

export interface SkippedSkill {
  readonly skill: string;
  readonly reason: 'unusable-name' | 'no-keywords' | 'keywords-taken';
}

export interface Conversion {
  readonly triggers: readonly ImportedTrigger[];
  readonly shared: readonly SharedKeyword[];
  readonly skipped: readonly SkippedSkill[];
  readonly leftOut: readonly { readonly skill: string; readonly settings: readonly string[] }[];
  readonly agents: readonly string[];
}

const isUsable = (keyword: unknown, command: string): boolean =>
  isValid(readTrigger({ keywords: [keyword], command }, PROJECT_TABLE, []));
const isKeyword = (keyword: unknown): keyword is string =>
  typeof keyword === 'string' && isUsable(keyword, '/');

/** Hands out each keyword once: to the table's own trigger, else to the first skill that asks. */
class Claims {
  private readonly owners: Map<string, { command: string; urgency?: number }>;
  readonly shared = new Map<string, SharedKeyword>();

  constructor(taken: readonly { keys: readonly string[]; command: string }[]) {
    this.owners = new Map(
      taken.toReversed().flatMap(({ keys, command }) => keys.map((key) => [key, { command }])),
    );
  }

  claim(keyword: string, command: string, urgency: number): boolean {
    const key = wordKey(keyword);
    const owner = this.owners.get(key);
    if (!owner) this.owners.set(key, { command, urgency });
    else if (owner.command !== command) {
      const reason = owner.urgency === undefined ? 'table' : owner.urgency > urgency ? 'priority' : 'order';
      const losers = [...new Set([...(this.shared.get(key)?.losers ?? []), command])];
      this.shared.set(key, { keyword, winner: owner.command, reason, ...this.shared.get(key), losers });
    }
    return !owner;
  }
}

function settingsLeftOut({ leftOut, keywords }: SkillRule): string[] {
  const unusable = keywords.filter((keyword) => !isKeyword(keyword));
  return [...leftOut, ...unusable.map((keyword) => `keywords: ${JSON.stringify(keyword)}`)];
}

function takenFromBuiltIn(table: Table, triggers: readonly ImportedTrigger[]): SharedKeyword[] {
  return triggers.flatMap(({ keywords, command: winner }) =>
    keywords.flatMap((keyword): SharedKeyword[] => {
      const losers = table.keywords
        .get(wordKey(keyword))
        .filter(({ layer, trigger }) => layer === 'default' && trigger.command !== winner)
        .map(({ trigger }) => trigger.command);
      return losers.length > 0 ? [{ keyword, winner, reason: 'built-in', losers }] : [];
    }),
  );
}

export function convertSkillRules(project: Project, { skills, agents }: SkillRules): Conversion {
  const existing = compiledTable(project)
    .rows.filter(({ layer }) => layer === 'project')
    .map(({ trigger }) => trigger);
  const ids = new Set(existing.map(({ id }) => id));
  const claims = new Claims(existing);
  const triggers: ImportedTrigger[] = [];
  const skipped: SkippedSkill[] = [];
  // A topic is a weaker sign than an order, so each ranks below all that the table has.
  let priority = existing.reduce((lowest, trigger) => Math.min(lowest, trigger.priority ?? 0), 0);

  for (const { name, description, urgency, keywords: listed } of skills.toSorted(
    (a, b) => b.urgency - a.urgency,
  )) {
    const command = findRunnable(project, name)?.command ?? name.replace(/^\/?/, '/');
    if (!/^\/\S+$/.test(command) || !isUsable('-', command)) {
      skipped.push({ skill: name, reason: 'unusable-name' });
      continue;
    }
    const usable = listed.filter(isKeyword);
    const keywords = usable.filter((keyword) => claims.claim(keyword, command, urgency));
    if (keywords.length === 0) {
      skipped.push({ skill: name, reason: usable.length === 0 ? 'no-keywords' : 'keywords-taken' });
      continue;
    }
    triggers.push({
      id: ids.has(name) ? undefined : name,
      keywords,
      command,
      description,
      priority: --priority,
      topic: true,
    });
    ids.add(name);
  }
  const leftOut = skills
    .map((rule) => ({ skill: rule.name, settings: settingsLeftOut(rule) }))
    .filter(({ settings }) => settings.length > 0);
  const shared = [...claims.shared.values(), ...takenFromBuiltIn(compiledTable(project), triggers)];
  return { triggers, shared, skipped, leftOut, agents };
}
