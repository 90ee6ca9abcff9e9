import { draftJson, draftOutline } from '../../core/draft/outline';
import { draftInto } from '../../host/draft';
import { rootFrom, type ProjectOptions } from '../project-option';
import { printReport, type ReportOptions } from '../review/report';

export interface DraftOptions extends ProjectOptions, ReportOptions {
  readonly dryRun?: boolean;
}

export async function draft(names: string[], options: DraftOptions): Promise<void> {
  const result = await draftInto(rootFrom(options), { names, dryRun: options.dryRun });
  printReport(options, draftOutline(result), () => draftJson(result));
}
