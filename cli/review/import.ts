import { importOutline } from '../../core/review/import/outline';
import { importSkillRules } from '../../host/review/import';
import { rootFrom, type ProjectOptions } from '../project-option';
import { printReport, type ReportOptions } from './report';

export interface ImportOptions extends ProjectOptions, ReportOptions {
  readonly dryRun?: boolean;
}

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const result = await importSkillRules(rootFrom(options), path, options.dryRun === true);
  printReport(options, importOutline(result), () => result);
}
