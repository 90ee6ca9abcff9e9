import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { minimalRequests, promptOf } from '../../matcher/witness';
import { locateField, locateKeyword } from '../../tables/locate';
import type { Project } from '../../project/project';
import { isCrowded } from '../../tables/rivalry';
import { printable, quote } from '../../text/display';
import { activeKeywords, type Row, type Table } from '../../triggers/table';
import { isValid, triggerName } from '../../triggers/trigger';
import type { Report, Rule } from '../rule';
import { dialectOf } from './fixes';
import { breakTie, rankAbove } from './rank-fixes';
import { related } from './related';
import { contestOf, contests, isUnreachable, repeats } from './rivals';
import { scopes, type Scope } from './scope';

function promptForBoth(table: Table, rows: readonly Row[]): string | undefined {
  const prompt = promptOf(
    rows.flatMap((row) => [...minimalRequests(row.trigger, activeKeywords(row)[0]!)][0]!),
  );
  if (isCrowded(table, prompt)) return undefined;
  const { firing } = contestOf(table, prompt, 0);
  return rows.every((row, index) => firing[index]?.row === row) ? prompt : undefined;
}

function describeTie({ trigger }: Row): string {
  return t(
    '{0} also has priority {1}, so only their order decides a prompt that fires both. Give each its own.',
    printable(triggerName(trigger)),
    trigger.priority!,
  );
}

function* equalPriorities(project: Project, { table, rows }: Scope): Generator<Report> {
  const explicit = rows.filter(
    (row) => row.trigger.priority !== undefined && isValid(row.trigger) && !row.replacedBy,
  );
  for (const group of groupBy(explicit, ({ layer, trigger }) => layer + trigger.priority).values()) {
    const first = group[0]!;
    const later = group.filter(({ trigger }) => trigger.command !== first.trigger.command);
    const [row] = later;
    if (!row) continue;
    const others = group.filter((other) => other !== row).slice(0, 10);
    yield {
      at: locateField(project, row.trigger, 'priority')!,
      message: describeTie(first),
      related: related(
        t('The same priority.'),
        ...others.map(({ trigger }) => locateField(project, trigger, 'priority')),
      ),
      witness: [first, row].every((one) => activeKeywords(one).length > 0)
        ? promptForBoth(table, [first, row])
        : undefined,
      fixes: () => [
        breakTie(project, table, group),
        group.length === 2 ? rankAbove(project, table, row, first) : undefined,
      ],
      otherSide: () => ({
        at: locateField(project, first.trigger, 'priority'),
        message: describeTie(row),
        fixes: () => [breakTie(project, table, group)],
      }),
    };
  }
}

function isTiedByDefault({ layer, trigger }: Row, other: Row): boolean {
  const [own, rival] = [trigger.priority, other.trigger.priority];
  const isUnstated = own === undefined || rival === undefined;
  return (
    isUnstated &&
    (own ?? 0) === (rival ?? 0) &&
    layer === other.layer &&
    trigger.command !== other.trigger.command
  );
}

function* overlaps(project: Project, { table }: Scope): Generator<Report> {
  const repeated = new Set(
    repeats(table).flatMap(({ row, keywordIndex }) => row.trigger.keys[keywordIndex]!),
  );
  for (const [row, all] of contests(table)) {
    if (isUnreachable(table, row)) continue;
    for (const { prompt, keywordIndex, firing } of all) {
      const rival = firing.slice(0, 2).find((one) => one.row !== row);
      const own = firing.slice(0, 2).find((one) => one.row === row);
      if (!rival || !own || !isTiedByDefault(row, rival.row) || isUnreachable(table, rival.row)) continue;
      const [key, rivalKey] = [row.trigger.keys[keywordIndex]!, rival.row.trigger.keys[rival.keywordIndex]!];
      const isInKeyword = rival.span.end <= own.span.end && key.includes(rivalKey);
      if (!isInKeyword || (key === rivalKey && repeated.has(key))) continue;
      // Where a file can have no priorities, the more specific keyword first is as good as it gets.
      if (row.rank < rival.row.rank && dialectOf(project, row.trigger) !== 'full') continue;
      const overlapped = locateKeyword(project, rival.row.trigger, rival.keywordIndex);
      const fixes: Report['fixes'] = () => [rankAbove(project, table, row, rival.row)];
      yield {
        at: locateKeyword(project, row.trigger, keywordIndex)!,
        message: t(
          '{0} also fires {1}, and only their order decides. Rank the one that should win higher.',
          quote(row.trigger.keywords[keywordIndex]!),
          printable(triggerName(rival.row.trigger)),
        ),
        related: related(t('The keyword that it overlaps.'), overlapped),
        witness: prompt,
        fixes,
        otherSide: () => ({ at: overlapped, fixes }),
      };
      break;
    }
  }
}

export const priorityTie: Rule = {
  id: 'priority-tie',
  severity: 'warning',
  documentation: `Triggers for different commands between which only their order in the file decides.

Either they state the same priority, or a keyword of one holds a keyword of the other, as \`deploy docs\` holds
\`deploy\`. Sorting or merging the file would then reroute prompts. Triggers that merely have no priority are fine.`,

  *check(project) {
    for (const scope of scopes(project)) {
      yield* equalPriorities(project, scope);
      yield* overlaps(project, scope);
    }
  },
};
