import { t } from '@vscode/l10n';
import { statsOutline } from '../../core/stats/outline';
import { loadProject } from '../../host/load-project';
import { countSuggestions } from '../../host/stats';
import { rootFrom, type ProjectOptions } from '../project-option';
import { withProgress } from './progress';
import { printReport, type ReportOptions } from './report';

export type StatsOptions = ProjectOptions & ReportOptions;

export async function stats(options: StatsOptions): Promise<void> {
  const root = rootFrom(options);
  const result = await withProgress(async (show) => {
    const counted = await countSuggestions(root, loadProject(root), (share) =>
      show(() => t('Reading transcripts… {0}%', Math.floor(100 * share))),
    );
    return counted.stats();
  });
  printReport(options, statsOutline(result), () => result);
}
