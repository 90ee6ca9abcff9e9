import { t } from '@vscode/l10n';
import { markdownText } from '../../core/text/display';
import type { Diagnosis } from '../../host/registration/doctor/diagnose';
import type { Reports } from '../reports';
import { inform, warn } from '../widgets';
import type { HookState } from './hook-state';
import {
  appearanceOf,
  asButton,
  mendCommand,
  problemsIn,
  registerCommand,
  shortMessage,
} from './presentation';

function reportOf(diagnosis: Diagnosis): string {
  const { project, features, checks } = diagnosis;
  const marks = { ok: `✓ ${t('OK')}`, warning: `**! ${t('Warning')}**`, failed: `**✗ ${t('Failed')}**` };
  return [
    `# ${t('Doctor')}: ${appearanceOf(diagnosis).text}`,
    ...(project ? [markdownText(t('Project: {0}', project))] : []),
    t('Features: {0}', features.join(', ')),
    ...checks.map(({ result, message }) => `${marks[result]}: ${markdownText(message)}`),
  ].join('\n\n');
}

export async function doctor(hook: HookState, reports: Reports): Promise<void> {
  const examined = hook.examine();
  await reports.show(t('Doctor'), async () => reportOf(await examined));
  const diagnosis = await examined;
  // A preview runs no command, so the gravest problem's action is offered beside it. The Hook view has them all.
  const problem = problemsIn(diagnosis).find(({ action }) => action);
  if (diagnosis.state === 'not-registered') inform(appearanceOf(diagnosis).text, asButton(registerCommand()));
  else if (problem) warn(shortMessage(problem, diagnosis), asButton(mendCommand(problem)));
}
