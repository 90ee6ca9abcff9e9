/** The hook's state in the status bar. */
import { t } from '@vscode/l10n';
import { basename } from 'node:path';
import {
  MarkdownString,
  StatusBarAlignment,
  ThemeColor,
  window,
  type Command,
  type ExtensionContext,
} from 'vscode';
import { markdownText } from '../../core/text/display';
import type { Diagnosis } from '../../host/registration/doctor/diagnose';
import { label } from '../widgets';
import type { HookState } from './hook-state';
import {
  appearanceOf,
  clickCommand,
  execute,
  mendCommand,
  problemsIn,
  registerCommand,
  shortMessage,
} from './presentation';

const MOST_IN_TOOLTIP = 4;

function generalCommands({ state, ways }: Diagnosis): Command[] {
  const features = { title: t('Choose Features'), command: 'omaTriggers.chooseFeatures' };
  if (state === 'not-registered') return [registerCommand(), features];
  const unregister = { title: t('Unregister Hook'), command: 'omaTriggers.unregister' };
  return [
    features,
    { title: t('Doctor'), command: 'omaTriggers.doctor' },
    ways.includes('registration') ? unregister : registerCommand(),
  ];
}

function link({ title, command, arguments: given }: Command): string {
  const query = given ? `?${encodeURIComponent(JSON.stringify(given))}` : '';
  return `[${markdownText(title)}](<command:${command}${query}>)`;
}

function tooltipFor(diagnosis: Diagnosis): MarkdownString {
  const { state, project, features } = diagnosis;
  const problems = problemsIn(diagnosis).map((check) => {
    const mend = mendCommand(check);
    return `${markdownText(shortMessage(check, diagnosis))} ${mend ? link(mend) : ''}`;
  });
  const usual =
    state === 'not-registered'
      ? t('Triggers take effect once their hook is in your Claude Code settings. Click to register it.')
      : t('Features: {0}', features.join(', '));
  const general = generalCommands(diagnosis);
  const tooltip = new MarkdownString(
    [
      `**OMA Triggers**${project ? ` · ${markdownText(basename(project))}` : ''}`,
      ...problems.slice(0, MOST_IN_TOOLTIP),
      markdownText(usual),
      general.map(link).join(' · '),
    ].join('\n\n'),
  );
  tooltip.isTrusted = { enabledCommands: ['omaTriggers.mendHook', ...general.map(({ command }) => command)] };
  return tooltip;
}

export async function showHookMenu(hook: HookState): Promise<void> {
  const diagnosis = await hook.reread();
  const mending = problemsIn(diagnosis).flatMap((check) => {
    const mend = mendCommand(check);
    return mend ? { ...mend, detail: label(shortMessage(check, diagnosis)) } : [];
  });
  const items = [...mending, ...generalCommands(diagnosis)].map((item) => ({
    ...item,
    label: label(item.title),
  }));
  const chosen = await window.showQuickPick(items, { placeHolder: appearanceOf(diagnosis).text });
  if (chosen) await execute(chosen);
}

export function showStatusItem(context: ExtensionContext, hook: HookState): void {
  const item = window.createStatusBarItem('hook', StatusBarAlignment.Right);
  item.name = t('OMA Triggers Hook');
  function update(): void {
    if (!hook.diagnosis) return;
    const { icon, text, needsAttention } = appearanceOf(hook.diagnosis);
    item.text = `$(${icon}) ${t('Triggers: {0}', text)}`;
    item.tooltip = tooltipFor(hook.diagnosis);
    item.command = clickCommand(hook.diagnosis);
    item.backgroundColor = needsAttention ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    item.show();
  }
  context.subscriptions.push(item, hook.onDidChange(update));
}
