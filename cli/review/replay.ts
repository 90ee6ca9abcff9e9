import { t } from '@vscode/l10n';
import { FileError } from '../../core/errors';
import { replayJson, replayOutline } from '../../core/review/replay/outline';
import { configFolder } from '../../host/locations';
import { hasPastPrompts } from '../../host/past/prompts';
import { replayPrompts } from '../../host/review/replay';
import { rootFrom, type ProjectOptions } from '../project-option';
import { withProgress } from './progress';
import { printReport, type ReportOptions } from './report';

export interface ReplayOptions extends ProjectOptions, ReportOptions {
  readonly base?: string;
}

export async function replay(file: string | undefined, options: ReplayOptions): Promise<void> {
  if (file === undefined && !hasPastPrompts())
    throw new FileError(
      configFolder(),
      t('Claude Code has no history here yet. Give a file of prompts, one a line.'),
    );
  const result = await withProgress((show) =>
    replayPrompts(rootFrom(options), {
      file,
      base: options.base,
      onProgress: (prompts) => show(() => t('Replaying… prompts so far: {0}', prompts)),
    }),
  );
  printReport(options, replayOutline(result), () => replayJson(result));
}
