import { t } from '@vscode/l10n';
import { removeValue } from '../../edit/edit';
import { promptOf } from '../../matcher/witness';
import { isSpeltAs } from '../../words/place';
import { findWord } from '../../words/word-index';
import { wordKey } from '../../words/word-key';
import { locateField, locateKeyword } from '../../tables/locate';
import type { Project } from '../../project/project';
import { witnessFor } from '../../tables/rivalry';
import type { ValuePath } from '../../document/document';
import { quote } from '../../text/display';
import { normalize } from '../../text/fold';
import type { Row, Table } from '../../triggers/table';
import { isValid, type Trigger } from '../../triggers/trigger';
import type { Fix, Report, Rule } from '../rule';
import { editTrigger } from './fixes';
import { related } from './related';
import { scopes } from './scope';

function holdsWord(keyword: string, hint: string): boolean {
  const text = normalize(keyword);
  return findWord(wordKey(hint), text).some((place) => isSpeltAs(hint, text, place));
}

function holdsAll(keyword: string, required: readonly string[]): boolean {
  return required.every((word) => normalize(keyword).includes(normalize(word)));
}

/** The indexes of the hints that a keyword of the trigger holds, each with the index of that keyword. */
export function idleHints(trigger: Trigger): [hint: number, keyword: number][] {
  return trigger.hints.flatMap((hint, hintIndex) => {
    const hintKey = wordKey(hint);
    const index = findKeyword(trigger, (keyword, key) => key.includes(hintKey) && holdsWord(keyword, hint));
    return index < 0 ? [] : [[hintIndex, index]];
  });
}

function findKeyword({ keywords, keys }: Trigger, holds: (keyword: string, key: string) => boolean): number {
  return keys.findIndex((key, index) => !key.startsWith('/') && holds(keywords[index]!, key));
}

/** The last word of a guard stays while it guards another keyword. */
function removeGuard(project: Project, trigger: Trigger, guard: ValuePath, word: string): Fix | undefined {
  const { keywords, hints, required, path } = trigger;
  const isHint = guard[0] === 'context_hints';
  const isWhole = !isHint || hints.length === 1;
  const isIdle = keywords.every((keyword) =>
    isHint ? holdsWord(keyword, word) : holdsAll(keyword, required),
  );
  if (isWhole && !isIdle) return undefined;
  return editTrigger(project, trigger, t('Remove {0}', quote(word)), (document) =>
    removeValue(document, [...path, ...(isWhole ? guard.slice(0, 1) : guard)]),
  );
}

function report(
  project: Project,
  table: Table,
  row: Row,
  keywordIndex: number,
  guard: ValuePath,
  word: string,
): Report {
  const { trigger } = row;
  const keyword = trigger.keywords[keywordIndex]!;
  return {
    at: locateField(project, trigger, ...guard)!,
    message: t(
      'The keyword {0} already holds {1}, so this does not guard it. Use another word.',
      quote(keyword),
      quote(word),
    ),
    related: related(t('The keyword.'), locateKeyword(project, trigger, keywordIndex)),
    witness: witnessFor(table, row, promptOf([keyword])),
    fixes: () => [removeGuard(project, trigger, guard, word)],
  };
}

function* checkRow(project: Project, table: Table, row: Row): Generator<Report> {
  const { hints, required } = row.trigger;
  for (const [hintIndex, index] of idleHints(row.trigger))
    yield report(project, table, row, index, ['context_hints', hintIndex], hints[hintIndex]!);
  if (required.length === 0) return;
  const index = findKeyword(row.trigger, (keyword) => holdsAll(keyword, required));
  if (index >= 0) yield report(project, table, row, index, ['context_required'], required.join(', '));
}

export const hintInsideKeyword: Rule = {
  id: 'hint-inside-keyword',
  severity: 'warning',
  documentation: `A keyword that satisfies its own trigger's hints or required context.

With the keyword \`결제 점검\`, the hint \`결제\` is always there, so it guards nothing. \`context_required\` looks for
substrings, so \`eks-agentic\` satisfies the requirement \`eks\`, though not the hint \`eks\`.`,

  *check(project) {
    for (const { table, rows } of scopes(project)) {
      for (const row of rows) {
        const { hints, required } = row.trigger;
        if (isValid(row.trigger) && hints.length + required.length > 0) yield* checkRow(project, table, row);
      }
    }
  },
};
