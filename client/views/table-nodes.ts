import { t } from '@vscode/l10n';
import { ThemeColor, ThemeIcon, TreeItemCollapsibleState, Uri, type Command, type TreeItem } from 'vscode';
import type { Location } from 'vscode-languageclient';
import { printable, quoteAll } from '../../core/text/display';
import type {
  EffectiveTable,
  ProjectSummary,
  TableEntry,
  TableLayer,
  TestPromptParams,
} from '../../server/protocol';
import { asLocation } from '../widgets';

export interface TableNode extends TreeItem {
  readonly children?: () => TableNode[] | Promise<TableNode[]>;
  readonly test?: TestPromptParams;
}

function coloured(icon: string, colour: string): ThemeIcon {
  return new ThemeIcon(icon, new ThemeColor(colour));
}

/** Each state has a word as well as an icon, for those who cannot tell the colours apart. */
function markOf({ state, note }: Pick<TableEntry, 'state' | 'note'>): { icon: ThemeIcon; word?: string } {
  switch (state) {
    case 'active':
      return { icon: new ThemeIcon('symbol-event'), word: note && t('partly overridden') };
    case 'overridden':
      return { icon: coloured('circle-slash', 'disabledForeground'), word: t('overridden') };
    case 'unreachable':
      return { icon: coloured('warning', 'list.warningForeground'), word: t('unreachable') };
    case 'invalid':
      return { icon: coloured('error', 'list.errorForeground'), word: t('invalid') };
    case 'uncompiled':
      return { icon: new ThemeIcon('tools'), word: t('not compiled yet') };
    case 'unsaved':
      return { icon: new ThemeIcon('save'), word: t('not saved yet') };
    case 'outgoing':
      return { icon: coloured('history', 'list.warningForeground'), word: t('still fires') };
  }
}

function openCommand(location: Location | undefined): Command | undefined {
  if (!location) return undefined;
  const { uri, range } = asLocation(location);
  return { title: t('Open'), command: 'vscode.open', arguments: [uri, { selection: range }] };
}

function tooltipOf({ description, keywords, hints, required, rank, priority, note }: TableEntry): string {
  return [
    note,
    description && printable(description),
    t('Keywords: {0}', quoteAll(keywords, 20)),
    hints.length > 0 && t('Needs one of: {0}', quoteAll(hints, 20)),
    required.length > 0 && t('Needs all of: {0}', quoteAll(required, 20)),
    t('Rank {0}, priority {1}', rank, priority),
  ]
    .filter(Boolean)
    .join('\n');
}

function entryNode(root: string, entry: TableEntry): TableNode {
  const { icon, word } = markOf(entry);
  // A table outside the project, such as the user's own, would be tested without the project's.
  const isInFile = entry.location?.uri.startsWith(root);
  return {
    label: printable(entry.name),
    description: [word, printable(entry.keywords.join(', '))].filter(Boolean).join(' · '),
    tooltip: tooltipOf(entry),
    iconPath: icon,
    contextValue: 'trigger',
    command: openCommand(entry.location),
    test: { prompt: entry.example ?? entry.keywords[0] ?? '', uri: isInFile ? entry.location!.uri : root },
  };
}

function layerNode(root: string, { id, title, entries }: TableLayer): TableNode {
  return {
    id: `${root}#${id}`,
    label: title,
    description: String(entries.length),
    // Every row of an open layer is sent again after each edit.
    collapsibleState:
      entries.length > 200 ? TreeItemCollapsibleState.Collapsed : TreeItemCollapsibleState.Expanded,
    children: () => entries.map((entry) => entryNode(root, entry)),
  };
}

export function tableNodes(root: string, { layers, fault }: EffectiveTable): TableNode[] {
  const nodes = layers.map((layer) => layerNode(root, layer));
  if (!fault) return nodes;
  const faultNode = {
    label: fault.isSaved ? t('Nothing fires until this is mended') : t('If you save this, nothing will fire'),
    description: fault.message,
    tooltip: fault.message,
    iconPath: markOf({ state: 'invalid' }).icon,
    command: openCommand(fault.location),
  };
  return [faultNode, ...nodes];
}

export function projectNode({ root, name }: ProjectSummary, children: TableNode['children']): TableNode {
  return {
    id: root,
    label: name,
    tooltip: Uri.parse(root).fsPath,
    iconPath: new ThemeIcon('root-folder'),
    collapsibleState: TreeItemCollapsibleState.Expanded,
    children,
  };
}
