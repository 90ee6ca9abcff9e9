import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { minimalRequests, promptOf } from '../../matcher/witness';
import { locateKeyword } from '../../tables/locate';
import type { Project } from '../../project/project';
import { witnessFor } from '../../tables/rivalry';
import { printable, quote } from '../../text/display';
import { activeKeywords, type Row, type Table } from '../../triggers/table';
import { triggerName } from '../../triggers/trigger';
import type { Report, Rule } from '../rule';
import { removeKeyword } from './fixes';
import { related } from './related';
import { contests, repeats, rowWithBaseOf, type Repeat } from './rivals';
import { scopes } from './scope';

const MOST_FOR_A_TRIGGER = 100;

function report(project: Project, table: Table, repeat: Repeat): Report {
  const { row, keywordIndex, first, firstIndex, sameGuards } = repeat;
  const { trigger } = row;
  const keyword = quote(trigger.keywords[keywordIndex]!);
  const firstPlace = {
    at: locateKeyword(project, first.trigger, firstIndex),
    fixes: () => [removeKeyword(project, first.trigger, firstIndex)],
  };
  const common = {
    at: locateKeyword(project, trigger, keywordIndex)!,
    related: related(t('It is first listed here.'), firstPlace.at),
  };
  if (first.trigger.command === trigger.command) {
    // Another file may be installed without this one, and a topic fires on more prompts.
    const isRedundant =
      sameGuards && first.trigger.file === trigger.file && first.trigger.topic === trigger.topic;
    return {
      ...common,
      severity: 'warning',
      message: t('{0} is already a keyword of this command. Remove one of them.', keyword),
      fixes: () => [
        removeKeyword(project, trigger, keywordIndex, first === row || (isRedundant && !first.replacedBy)),
      ],
      otherSide: first === row ? undefined : () => firstPlace,
    };
  }
  const [words] = minimalRequests(trigger, keywordIndex);
  const winner = printable(triggerName(first.trigger));
  return {
    ...common,
    message: t(
      '{0} is also a keyword of {1}, which wins it. Remove one, or tell them apart with hints.',
      keyword,
      winner,
    ),
    witness: witnessFor(table, first, promptOf(words!)),
    fixes: () => [removeKeyword(project, trigger, keywordIndex)],
    otherSide: () => ({
      ...firstPlace,
      message: t(
        '{0} is also a keyword of {1}, which loses it to this trigger. Remove one, or tell them apart with hints.',
        keyword,
        printable(triggerName(trigger)),
      ),
    }),
  };
}

function* formsOfOthers(project: Project, table: Table, row: Row): Generator<Report> {
  const { trigger } = row;
  for (const index of trigger.exact ? [] : activeKeywords(row)) {
    const { base, baseIndex = 0 } = rowWithBaseOf(table, row, index) ?? {};
    if (!base) continue;
    const at = locateKeyword(project, base.trigger, baseIndex);
    yield {
      at: locateKeyword(project, trigger, index)!,
      severity: 'warning',
      message: t(
        '{0} is a form of {1}, a keyword of {2}, so only the spelling decides between them. Remove one, or set "exact".',
        quote(trigger.keywords[index]!),
        quote(base.trigger.keywords[baseIndex]!),
        printable(triggerName(base.trigger)),
      ),
      related: related(t('The keyword.'), at),
      fixes: () => [removeKeyword(project, trigger, index)],
      otherSide: () => ({ at, fixes: () => [removeKeyword(project, base.trigger, baseIndex)] }),
    };
  }
}

export const duplicateKeyword: Rule = {
  id: 'duplicate-keyword',
  severity: 'error',
  documentation: `The same keyword twice in a layer, also across plugin sources.

Keywords are compared as the matcher sees them, so \`Code-Review\` repeats \`code review\`. The later one can never win.
It is only a warning where both lead to one command, or one is a form of the other, as \`tests\` is of \`test\`. It is no
fault where hints tell them apart, a higher layer overrides a lower one, or one trigger lists two spellings.`,

  *check(project) {
    for (const { table } of scopes(project)) {
      for (const [{ layer }, own] of groupBy(repeats(table), ({ row }) => row)) {
        if (layer === 'default') continue;
        for (const repeat of own.slice(0, MOST_FOR_A_TRIGGER)) yield report(project, table, repeat);
      }
      for (const row of contests(table).keys()) yield* formsOfOthers(project, table, row);
    }
  },
};
