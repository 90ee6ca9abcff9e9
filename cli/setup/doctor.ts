import { printable } from '../../core/text/display';
import { runChecks } from '../../host/registration/doctor';
import { exitWith } from '../command';
import { color, print, printJson } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export interface DoctorOptions extends ProjectOptions {
  readonly json?: boolean;
}

const MARKS = { ok: color.green('✓'), warning: color.yellow('!'), failed: color.red('✗') };

export async function doctor(options: DoctorOptions): Promise<void> {
  const checks = await runChecks(__dirname, rootFrom(options));
  if (options.json) printJson({ checks });
  else print(...checks.map(({ result, message }) => `${MARKS[result]} ${printable(message)}`));
  exitWith(checks.some(({ result }) => result === 'failed'));
}
