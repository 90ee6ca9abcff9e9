/** The hook's state and the features that are on. With no registration it is empty, and so shows its welcome. */
import { ThemeIcon, window, type ExtensionContext, type TreeItem } from 'vscode';
import type { RegistrationStatus } from '../../host/registration/status';
import { describeFeatures } from '../registration/features';
import { appearanceOf, type HookState } from '../registration/hook-state';
import { commandFor } from '../registration/status-item';

function rowsFor(status: RegistrationStatus): TreeItem[] {
  if (status.state === 'not-registered') return [];
  const { icon, text } = appearanceOf(status);
  const descriptions = describeFeatures();
  return [
    {
      label: text,
      description: status.cause,
      tooltip: status.cause,
      iconPath: new ThemeIcon(icon),
      command: { title: text, command: commandFor(status) },
    },
    ...status.features.map((id) => ({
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
    getChildren: () => rowsFor(hook.status),
    getTreeItem: (row: TreeItem) => row,
  };
  context.subscriptions.push(window.createTreeView('omaTriggers.hook', { treeDataProvider }));
}
