/** Turns skill rules into triggers that fit beside the project's own. */
import { wordKey } from '../../words/word-key';
import { findRunnable } from '../../catalogue/catalogue';
import type { Project } from '../../project/project';
import { compiledTable } from '../../tables/tables';
import type { Table } from '../../triggers/table';
import { commandHazard } from '../../triggers/command';
import { wordProblem } from '../../triggers/field-reader';
import { guardedTriggers } from './guarded';
import type { Intent } from './intents';
import type { SkillRule, SkillRules } from './skill-rules';

interface ImportedTrigger {
  readonly id?: string;
  readonly keywords: readonly string[];
  readonly command: string;
  readonly description?: string;
  readonly context_hints?: readonly string[];
  readonly context_required?: readonly string[];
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

const isKeyword = (keyword: unknown): keyword is string => wordProblem(keyword) === undefined;

/** Hands out each keyword once: to the table's own trigger, else to the first skill that asks. */
class Claims {
  private readonly owners: Map<string, { command: string; urgency?: number }>;
  private readonly contested = new Map<string, Omit<SharedKeyword, 'losers'> & { losers: Set<string> }>();

  constructor(taken: readonly { keys: readonly string[]; command: string }[]) {
    this.owners = new Map(
      taken.toReversed().flatMap(({ keys, command }) => keys.map((key) => [key, { command }])),
    );
  }

  get shared(): SharedKeyword[] {
    return [...this.contested.values()].map((one) => ({ ...one, losers: [...one.losers] }));
  }

  isTablesOwn(keyword: string): boolean {
    const owner = this.owners.get(wordKey(keyword));
    return owner !== undefined && owner.urgency === undefined;
  }

  claim(keyword: string, command: string, urgency: number): boolean {
    const key = wordKey(keyword);
    const owner = this.owners.get(key);
    if (!owner) this.owners.set(key, { command, urgency });
    else if (owner.command !== command) {
      const reason = owner.urgency === undefined ? 'table' : owner.urgency > urgency ? 'priority' : 'order';
      const contest = this.contested.get(key) ?? {
        keyword,
        winner: owner.command,
        reason,
        losers: new Set(),
      };
      this.contested.set(key, contest).get(key)!.losers.add(command);
    }
    return !owner;
  }
}

function settingsLeftOut({ leftOut, keywords }: SkillRule): string[] {
  const unusable = keywords.filter((keyword) => !isKeyword(keyword));
  return [...leftOut, ...unusable.map((keyword) => `keywords: ${JSON.stringify(keyword)}`)];
}

function takenFromBuiltIn(table: Table, triggers: readonly ImportedTrigger[]): SharedKeyword[] {
  const builtIn = table.rows.filter(({ layer }) => layer === 'default').map(({ trigger }) => trigger);
  return triggers.flatMap(({ keywords, command: winner }) =>
    keywords.flatMap((keyword): SharedKeyword[] => {
      const key = wordKey(keyword);
      const losers = builtIn.flatMap(({ keys, command }) =>
        keys.includes(key) && command !== winner ? command : [],
      );
      return losers.length > 0 ? [{ keyword, winner, reason: 'built-in', losers }] : [];
    }),
  );
}

interface Draft extends Intent {
  readonly skill: SkillRule;
  readonly command: string;
}

/**
 * A skill's plain keywords say more than a pattern, which may be as loose as "what … new". But a pattern that
 * narrows another skill's keyword, as "test … route" does `route`, says more than that keyword.
 */
function inRankOrder(plain: readonly Draft[], guarded: readonly Draft[]): Draft[] {
  const plainKeys = new Set(plain.flatMap(({ keywords }) => keywords.map(wordKey)));
  const narrows = ({ keywords, hints }: Draft): boolean =>
    [keywords, hints].some((words) => words.every((word) => plainKeys.has(wordKey(word))));
  return [...guarded.filter(narrows), ...plain, ...guarded.filter((draft) => !narrows(draft))];
}

export function convertSkillRules(project: Project, { skills, agents }: SkillRules): Conversion {
  const table = compiledTable(project);
  const existing = table.rows.filter(({ layer }) => layer === 'project').map(({ trigger }) => trigger);
  const claims = new Claims(existing);
  const guardsInUse = new Set<string>();
  const [plain, guarded]: [Draft[], Draft[]] = [[], []];
  const skipped: SkippedSkill[] = [];

  for (const skill of skills.toSorted((a, b) => b.urgency - a.urgency)) {
    const { name, urgency, intents } = skill;
    const command = findRunnable(project, name)?.command ?? name.replace(/^\/?/, '/');
    if (!/^\/\S+$/.test(command) || commandHazard(command)) {
      skipped.push({ skill: name, reason: 'unusable-name' });
      continue;
    }
    const unguarded = intents.flatMap(({ keywords, hints }) => (hints.length > 0 ? [] : keywords));
    const usable = [...skill.keywords, ...unguarded].filter(isKeyword);
    const keywords = usable.filter((keyword) => claims.claim(keyword, command, urgency));
    // A keyword that the table has may be guarded there, and a pattern must not get round that.
    const isFree = (keyword: string): boolean => !claims.isTablesOwn(keyword);
    const own = guardedTriggers(intents, keywords, isFree, guardsInUse);
    if (keywords.length > 0) plain.push({ skill, command, keywords, hints: [], required: [] });
    for (const intent of own) guarded.push({ skill, command, ...intent });
    if (keywords.length + own.length === 0)
      skipped.push({
        skill: name,
        reason: usable.length + intents.length === 0 ? 'no-keywords' : 'keywords-taken',
      });
  }

  const ids = new Set(existing.map(({ id }) => id));
  // A topic is a weaker sign than an order, so each ranks below all that the table has.
  const lowest = existing.reduce((least, trigger) => Math.min(least, trigger.priority ?? 0), 0);
  const triggers = inRankOrder(plain, guarded).map(
    ({ skill: { name, description }, command, keywords, hints, required }, index): ImportedTrigger => ({
      id: hints.length === 0 && !ids.has(name) && ids.add(name) ? name : undefined,
      keywords,
      command,
      description,
      context_hints: hints.length > 0 ? hints : undefined,
      context_required: required.length > 0 ? required : undefined,
      priority: lowest - 1 - index,
      topic: true,
    }),
  );
  const leftOut = skills
    .map((rule) => ({ skill: rule.name, settings: settingsLeftOut(rule) }))
    .filter(({ settings }) => settings.length > 0);
  return {
    triggers,
    shared: [...claims.shared, ...takenFromBuiltIn(table, triggers)],
    skipped,
    leftOut,
    agents,
  };
}
