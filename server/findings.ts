/** The findings as an editor shows them. */
import { t } from '@vscode/l10n';
import { groupBy, memoize } from '../core/collections';
import type { Project } from '../core/project/project';
import { checkProject } from '../core/rules/check';
import type { Finding } from '../core/rules/rule';

export interface ShownFinding extends Finding {
  /** On the other side of a pair: the finding as `check` reports it. */
  readonly original?: Finding;
}

function otherSideOf(finding: Finding): ShownFinding | undefined {
  const { otherSide, ...common } = finding;
  const { at, message = finding.message, fixes } = otherSide?.() ?? {};
  const related = [{ at: finding.at, message: t('The other one.') }];
  return at && { ...common, at, message, fixes, related, original: finding };
}

const placeOf = ({ rule, at }: Finding): string => `${rule}\0${at.file}\0${at.span.start}`;

/** A fault that lies between two places is shown in both, as either may be the one just typed. */
export const findingsByFile = memoize((project: Project): Map<string, ShownFinding[]> => {
  const shown: ShownFinding[] = [...checkProject(project)];
  const taken = new Set(shown.map(placeOf));
  for (const other of shown.map(otherSideOf)) {
    if (!other || taken.has(placeOf(other))) continue;
    taken.add(placeOf(other));
    shown.push(other);
  }
  return groupBy(
    shown.sort((a, b) => a.at.span.start - b.at.span.start),
    ({ at }) => at.file,
  );
});
