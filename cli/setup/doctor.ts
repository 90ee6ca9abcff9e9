import { t } from '@vscode/l10n';
import { printable } from '../../core/text/display';
import { diagnose } from '../../host/registration/doctor/diagnose';
import { exitWith } from '../command';
import { color, print, printJson } from '../output';
import { startFolderFrom, type ProjectOptions } from '../project-option';

export interface DoctorOptions extends ProjectOptions {
  readonly json?: boolean;
}

const MARKS = { ok: color.green('✓'), warning: color.yellow('!'), failed: color.red('✗') };

export async function doctor(options: DoctorOptions): Promise<void> {
  const diagnosis = await diagnose(__dirname, startFolderFrom(options));
  const { project = '', features, checks } = diagnosis;
  if (options.json) printJson(diagnosis);
  else {
    print(t('Project: {0}', printable(project)), t('Features: {0}', features.join(', ')));
    print(...checks.map(({ result, message }) => `${MARKS[result]} ${printable(message)}`));
  }
  exitWith(checks.some(({ result }) => result === 'failed'));
}
