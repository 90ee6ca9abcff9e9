import { t } from '@vscode/l10n';
import { replayJson, replayOutline } from '../../core/review/replay/outline';
import { replayPrompts } from '../../host/review/replay';
import { rootFrom, type ProjectOptions } from '../project-option';
import { printReport, type ReportOptions } from './report';

export interface ReplayOptions extends ProjectOptions, ReportOptions {
  readonly base?: string;
}

const PROGRESS_EVERY_MS = 100;

/** Writes over the terminal's current line. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\u001b[K`);
}

export async function replay(file: string | undefined, options: ReplayOptions): Promise<void> {
  let shownAt = 0;
  const onProgress = (prompts: number): void => {
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = Date.now();
    showStatus(t('Replaying… prompts so far: {0}', prompts));
  };
  const result = await replayPrompts(rootFrom(options), { file, base: options.base, onProgress }).finally(
    () => showStatus(''),
  );
  printReport(options, replayOutline(result), () => replayJson(result));
}
