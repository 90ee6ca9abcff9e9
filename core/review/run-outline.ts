/** One run in CI for people: the comparison, with every finding and failed case. */
import { t } from '@vscode/l10n';
import type { Diagnostic } from '../report/diagnostic';
import { gravestFirst } from '../rules/new-findings';
import { PLAIN } from '../text/inline';
import { findingItem, reviewOutline } from './diff/outline';
import type { Review } from './diff/review';
import type { Item, Outline } from './outline';

export interface RunReport {
  /** Absent without a base. */
  readonly review?: Review;
  readonly findings: readonly Diagnostic[];
  /** How many findings the base has too. */
  readonly oldCount: number;
  readonly failedCases: readonly Diagnostic[];
  /** Why a part could not run, or why the run fails without an error. */
  readonly problems: readonly string[];
}

/** A review's own findings come from git alone. Those of `check` have also seen the disk. */
function withoutFindings(review: Review): Review {
  return { ...review, findings: [], nested: review.nested.map((project) => ({ ...project, findings: [] })) };
}

export function runOutline({ review, findings, oldCount, failedCases, problems }: RunReport): Outline {
  return (inline) => {
    const comparison = review && reviewOutline(withoutFindings(review))(inline);
    const itemsOf = (list: readonly Diagnostic[]): Item[] =>
      gravestFirst(list).map((one) => findingItem(one, inline));
    const old =
      review && oldCount > 0 && t('Left out, as {0} has them too: {1}.', inline.name(review.base), oldCount);
    return {
      title: comparison?.title ?? t('Triggers'),
      notes: comparison?.notes ?? [],
      sections: [
        { heading: t('Problems'), items: problems.map((line) => ({ line: inline.sentence(line) })) },
        ...(comparison?.sections ?? []),
        { heading: t('Failed cases'), items: itemsOf(failedCases) },
        { heading: review ? t('New findings') : t('Findings'), items: itemsOf(findings) },
        { heading: t('Old findings'), items: old ? [{ line: old }] : [] },
      ],
    };
  };
}

export function hasNews(report: RunReport): boolean {
  return runOutline({ ...report, oldCount: 0 })(PLAIN).sections.some(({ items }) => items.length > 0);
}
