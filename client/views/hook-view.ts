/** The hook's state, its problems and the features that are on. With no hook it is empty, and so shows its welcome. */
import { basename } from 'node:path';
import { ThemeColor, ThemeIcon, window, type ExtensionContext, type TreeItem } from 'vscode';
import { printable } from '../../core/text/display';
import type { Check } from '../../host/registration/doctor/check';
import type { Diagnosis } from '../../host/registration/doctor/diagnose';
import { describeFeatures } from '../registration/features';
import type { HookState } from '../registration/hook-state';
import {
  appearanceOf,
  clickCommand,
  mendCommand,
  problemsIn,
  shortMessage,
} from '../registration/presentation';

function problemRow(check: Check, diagnosis: Diagnosis): TreeItem {
  const command = mendCommand(check);
  const [icon, color] =
    check.result === 'failed' ? ['error', 'errorForeground'] : ['warning', 'warningForeground'];
  const message = printable(shortMessage(check, diagnosis));
  return {
    label: command?.title ?? message,
    description: command && message,
    tooltip: printable(check.message),
    iconPath: new ThemeIcon(icon, new ThemeColor(`list.${color}`)),
    command,
  };
}

function rowsFor(diagnosis: Diagnosis): TreeItem[] {
  if (diagnosis.state === 'not-registered') return [];
  const { icon, text } = appearanceOf(diagnosis);
  const descriptions = describeFeatures();
  return [
    {
      label: text,
      description: diagnosis.project && basename(diagnosis.project),
      tooltip: diagnosis.project,
      iconPath: new ThemeIcon(icon),
      command: { title: text, command: clickCommand(diagnosis) },
    },
    ...problemsIn(diagnosis).map((check) => problemRow(check, diagnosis)),
    ...diagnosis.features.map((id) => ({
      label: id,
      description: descriptions[id],
      tooltip: descriptions[id],
      iconPath: new ThemeIcon('circle-small-filled'),
      command: { title: id, command: 'omaTriggers.chooseFeatures' },
    })),
  ];
}

export function registerHookView(context: ExtensionContext, hook: HookState): void {
  const treeDataProvider = {
    onDidChangeTreeData: hook.onDidChange,
    // The view shows its progress bar, and not its welcome, until the first diagnosis is there.
    getChildren: async () => rowsFor(hook.diagnosis ?? (await hook.reread())),
    getTreeItem: (row: TreeItem) => row,
  };
  context.subscriptions.push(window.createTreeView('omaTriggers.hook', { treeDataProvider }));
}
