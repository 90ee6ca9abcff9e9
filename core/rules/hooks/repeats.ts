import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { fixesOf, type Report } from '../rule';
import { related } from '../triggers/related';

const MOST_SEPARATE = 3;

/** A fault in many of a file's hooks is one habit. It gets one report, whose fix mends them all. */
export function oncePerHabit(reports: readonly Report[]): Report[] {
  return [...groupBy(reports, ({ at, message }) => `${at.file}\0${message}`).values()].flatMap((same) => {
    if (same.length <= MOST_SEPARATE) return same;
    const [first, ...others] = same as [Report, ...Report[]];
    return {
      ...first,
      message: `${first.message} ${t('The same goes for {0} other hooks.', others.length)}`,
      related: related(t('This is one of them.'), ...others.slice(0, MOST_SEPARATE).map(({ at }) => at)),
      fixes: () =>
        fixesOf(first).map((one) => ({
          ...one,
          title: t('{0}, in all {1} places', one.title, same.length),
          edits: same.flatMap((report) => fixesOf(report)[0]!.edits),
        })),
    };
  });
}
