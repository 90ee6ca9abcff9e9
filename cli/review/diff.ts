import { reviewJson } from '../../core/review/diff/json';
import { reviewOutline } from '../../core/review/diff/outline';
import { reviewChanges } from '../../host/review/diff';
import { exitWith } from '../command';
import { rootFrom, type ProjectOptions } from '../project-option';
import { printReport, type ReportOptions } from './report';

export type DiffOptions = ProjectOptions & ReportOptions;

export function diff(base: string, head: string | undefined, options: DiffOptions): void {
  const review = reviewChanges(rootFrom(options), { base, head });
  printReport(options, reviewOutline(review), () => reviewJson(review));
  exitWith(
    [review, ...review.nested]
      .flatMap(({ findings }) => findings)
      .some(({ severity }) => severity === 'error'),
  );
}
