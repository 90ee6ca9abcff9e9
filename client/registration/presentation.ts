/** How the status item, the Hook view and Doctor show a diagnosis. */
import { t } from '@vscode/l10n';
import { basename, sep } from 'node:path';
import { commands, type Command } from 'vscode';
import { homeFolder } from '../../host/locations';
import { STATES, type Action, type Check } from '../../host/registration/doctor/check';
import type { Diagnosis } from '../../host/registration/doctor/diagnose';

interface Appearance {
  readonly icon: string;
  readonly text: string;
  readonly needsAttention?: boolean;
}

export function appearanceOf({ state, ways }: Diagnosis): Appearance {
  switch (state) {
    case 'working':
      if (ways.includes('registration')) return { icon: 'check', text: t('Hook registered') };
      return { icon: 'check', text: ways.includes('plugin') ? t('Plugin on') : t('Hook in settings') };
    case 'not-registered':
      return { icon: 'plug', text: t('Hook not registered') };
    case 'outdated':
      return { icon: 'sync', text: t('Hook out of date') };
    case 'silent':
      return { icon: 'mute', text: t('No suggestions') };
    case 'conflict':
      return { icon: 'warning', text: t("Conflict with OMA's hook"), needsAttention: true };
    case 'broken':
      return { icon: 'error', text: t('Hook not working'), needsAttention: true };
  }
}

/** The checks that did not pass, the gravest first. Not being registered is the state itself. */
export function problemsIn({ checks }: Diagnosis): Check[] {
  return checks
    .filter(({ result, state }) => result !== 'ok' && state !== 'not-registered')
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** For a narrow place: paths start at the project or at `~`. */
export function shortMessage({ message }: Check, { project }: Diagnosis): string {
  const inProject =
    project && project !== homeFolder() ? message.replaceAll(`${project}${sep}`, '') : message;
  return inProject.replaceAll(`${homeFolder()}${sep}`, `~${sep}`);
}

function titleOf(action: Action): string {
  switch (action.kind) {
    case 'register':
      return action.replaceOma ? t('Switch Over') : t('Repair Hook');
    case 'features':
      return t('Turn On {0}', action.enable);
    case 'open':
      return t('Open {0}', basename(action.path) + (action.line ? `:${action.line}` : ''));
    case 'run':
      return t('Type the Command in a Terminal');
  }
}

export function mendCommand({ action }: Check): Command | undefined {
  return action && { title: titleOf(action), command: 'omaTriggers.mendHook', arguments: [action] };
}

export function execute({ command, arguments: given = [] }: Command): Thenable<unknown> {
  return commands.executeCommand(command, ...(given as unknown[]));
}

export function asButton(command: Command | undefined): { title: string; run(): unknown } | undefined {
  return command && { title: command.title, run: () => execute(command) };
}

export const registerCommand = (): Command => ({
  title: t('Register Hook'),
  command: 'omaTriggers.register',
});

/** The one thing that the state calls for. A working hook is not changed by a stray click: that opens a menu. */
export function clickCommand(diagnosis: Diagnosis): string {
  const [{ state }, problems] = [diagnosis, problemsIn(diagnosis)];
  const registers = state === 'conflict' ? problems[0]?.action?.kind === 'register' : state === 'outdated';
  return state === 'not-registered' || registers ? 'omaTriggers.register' : 'omaTriggers.showHookMenu';
}
