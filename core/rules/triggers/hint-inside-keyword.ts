import { t } from '@vscode/l10n';
import { memoize } from '../../collections';
import { removeValue } from '../../edit/edit';
import { promptOf } from '../../matcher/witness';
import { isSpeltAs } from '../../words/place';
import { WordIndex } from '../../words/word-index';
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

function holdsAll(keyword: string, required: readonly string[]): boolean {
  return required.every((word) => normalize(keyword).includes(normalize(word)));
}

/** The indexes of the hints that a keyword of the trigger holds, each with the index of that keyword. */
export const idleHints = memoize(
  (trigger: Pick<Trigger, 'keywords' | 'hints'>): [hint: number, keyword: number][] => {
    const { keywords, hints } = trigger;
    const index = new WordIndex<number>();
    hints.forEach((hint, hintIndex) => index.add([wordKey(hint)], hintIndex));
    const holders = new Map<number, number>();
    keywords.forEach((keyword, keywordIndex) => {
      if (keyword.startsWith('/')) return;
      const text = normalize(keyword);
      for (const [key, places] of index.find(text)) {
        for (const hintIndex of index.get(key).filter((one) => !holders.has(one)))
          if (places.some((place) => isSpeltAs(hints[hintIndex]!, text, place)))
            holders.set(hintIndex, keywordIndex);
      }
    });
    return [...holders].sort(([a], [b]) => a - b);
  },
);

/** The last word of a guard stays while it guards another keyword. */
function removeGuard(project: Project, trigger: Trigger, guard: ValuePath, word: string): Fix | undefined {
  const { keywords, hints, required, path } = trigger;
  const isHint = guard[0] === 'context_hints';
  const isWhole = !isHint || hints.length === 1;
  const isIdle = keywords.every((keyword) =>
    isHint ? idleHints({ keywords: [keyword], hints: [word] }).length > 0 : holdsAll(keyword, required),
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
  const { keywords, hints, required } = row.trigger;
  for (const [hintIndex, index] of idleHints(row.trigger))
    yield report(project, table, row, index, ['context_hints', hintIndex], hints[hintIndex]!);
  if (required.length === 0) return;
  const index = keywords.findIndex((keyword) => !keyword.startsWith('/') && holdsAll(keyword, required));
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
