import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import type { Candidate } from '../../matcher/match';
import type { Project } from '../../project/project';
import { locateKeyword } from '../../tables/locate';
import { printable } from '../../text/display';
import { fold } from '../../text/fold';
import type { Table } from '../../triggers/table';
import { triggerName } from '../../triggers/trigger';
import type { Fix, Rule } from '../rule';
import { removeKeyword, removeTrigger } from './fixes';
import { rankAbove } from './rank-fixes';
import { related } from './related';
import { contests, isUnreachable, repeats } from './rivals';
import { scopes } from './scope';

/** Only where that frees the prompt: the rival may win it through another keyword too. */
function removeRivalKeyword(
  project: Project,
  table: Table,
  prompt: string,
  rival: Candidate,
): Fix | undefined {
  const found = table.keywords.find(fold(prompt).lower);
  const { trigger } = rival.row;
  const isOnlyOne = new Set(trigger.keys.filter((key) => found.has(key))).size === 1;
  return isOnlyOne ? removeKeyword(project, trigger, rival.keywordIndex) : undefined;
}

export const unreachableTrigger: Rule = {
  id: 'unreachable-trigger',
  severity: 'warning',
  documentation: `A trigger that loses every prompt that asks for it.

Each of its keywords, or the hints that it needs, also fires a trigger of higher rank: \`deploy docs\` never wins
below \`deploy\`. Rank it higher, guard the other one, or remove it.`,

  *check(project) {
    for (const { table } of scopes(project)) {
      const repeated = groupBy(repeats(table), ({ row }) => row);
      for (const [row, all] of contests(table)) {
        if (!isUnreachable(table, row) || repeated.get(row)?.length === row.trigger.keys.length) continue;
        const { prompt, keywordIndex, firing } = all[0]!;
        const winner = firing[0]!;
        const name = printable(triggerName(winner.row.trigger));
        const winning = locateKeyword(project, winner.row.trigger, winner.keywordIndex);
        const raise = (): Fix | undefined => rankAbove(project, table, row, winner.row);
        yield {
          at: locateKeyword(project, row.trigger, keywordIndex)!,
          message: t(
            'This trigger can never win: {0} outranks it on every request. Rank it higher, or remove it.',
            name,
          ),
          related: related(t('This wins instead.'), winning),
          witness: prompt,
          fixes: () => [raise(), removeTrigger(project, row.trigger)],
          otherSide: () => ({
            at: winning,
            message: t(
              'This takes every request for {0}, which can never win. Rank that one higher, or remove this keyword.',
              printable(triggerName(row.trigger)),
            ),
            fixes: () => [raise(), removeRivalKeyword(project, table, prompt, winner)],
          }),
        };
      }
    }
  },
};
