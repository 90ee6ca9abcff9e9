/** The hook's state in the status bar. A click does the one thing that the state calls for. */
import { t } from '@vscode/l10n';
import {
  commands,
  MarkdownString,
  StatusBarAlignment,
  ThemeColor,
  window,
  type ExtensionContext,
} from 'vscode';
import { markdownText } from '../../core/text/display';
import type { RegistrationStatus } from '../../host/registration/status';
import { appearanceOf, type HookState } from './hook-state';

interface Action {
  readonly label: string;
  readonly command: string;
}

export function registerAction({ state }: RegistrationStatus): Action {
  return {
    label: state === 'conflict' ? t('Switch Over') : t('Register Hook'),
    command: 'omaTriggers.register',
  };
}

function actionsFor(status: RegistrationStatus): Action[] {
  const { state } = status;
  const register = registerAction(status);
  const features = { label: t('Choose Features'), command: 'omaTriggers.chooseFeatures' };
  if (state === 'not-registered') return [register, features];
  return [
    ...(state === 'registered' ? [] : [register]),
    features,
    { label: t('Doctor'), command: 'omaTriggers.doctor' },
    { label: t('Unregister Hook'), command: 'omaTriggers.unregister' },
  ];
}

function tooltipFor(status: RegistrationStatus): MarkdownString {
  const { state, cause, features } = status;
  const actions = actionsFor(status);
  const usual =
    state === 'not-registered'
      ? t('Triggers take effect once their hook is in your Claude Code settings. Click to register it.')
      : t('Features: {0}', features.join(', '));
  const links = actions.map(({ label, command }) => `[${label}](command:${command})`);
  const tooltip = new MarkdownString(
    `**OMA Triggers**\n\n${markdownText(cause ?? usual)}\n\n${links.join(' · ')}`,
  );
  tooltip.isTrusted = { enabledCommands: actions.map(({ command }) => command) };
  return tooltip;
}

/** A working hook is not removed by a stray click: that state opens a menu. */
export function commandFor({ state }: RegistrationStatus): string {
  return state === 'registered' || state === 'broken' ? 'omaTriggers.showHookMenu' : 'omaTriggers.register';
}

export async function showHookMenu({ status }: HookState): Promise<void> {
  const chosen = await window.showQuickPick(actionsFor(status), {
    placeHolder: status.cause ?? appearanceOf(status).text,
  });
  if (chosen) await commands.executeCommand(chosen.command);
}

export function showStatusItem(context: ExtensionContext, hook: HookState): void {
  const item = window.createStatusBarItem('hook', StatusBarAlignment.Right);
  item.name = t('OMA Triggers Hook');
  function update(): void {
    const { icon, text, needsAttention } = appearanceOf(hook.status);
    item.text = `$(${icon}) ${t('Triggers: {0}', text)}`;
    item.tooltip = tooltipFor(hook.status);
    item.command = commandFor(hook.status);
    item.backgroundColor = needsAttention ? new ThemeColor('statusBarItem.warningBackground') : undefined;
  }
  update();
  item.show();
  context.subscriptions.push(item, hook.onDidChange(update));
}
