/** The Triggers view: each project's effective table, by layer. */
import { EventEmitter, window, type ExtensionContext, type TreeDataProvider } from 'vscode';
import { GetTable, ListProjects, type ProjectSummary } from '../../server/protocol';
import { setContext } from '../register-commands';
import type { Server } from '../server';
import { projectNode, tableNodes, type TableNode } from './table-nodes';

export class TableView implements TreeDataProvider<TableNode> {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    context: ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      this.changed,
      window.createTreeView('omaTriggers.table', { treeDataProvider: this }),
      server.onDidChangeProjects(() => this.refresh()),
    );
  }

  getTreeItem(node: TableNode): TableNode {
    return node;
  }

  async getChildren(parent?: TableNode): Promise<TableNode[]> {
    if (parent) return (await parent.children?.()) ?? [];
    const projects = await this.projectsWithTables();
    if (projects.length === 1) return this.nodesOf(projects[0]!);
    return projects.map((project) => projectNode(project, () => this.nodesOf(project)));
  }

  private async projectsWithTables(): Promise<ProjectSummary[]> {
    return (await this.server.sendRequest(ListProjects)).filter(({ hasTable }) => hasTable);
  }

  private async nodesOf({ root }: ProjectSummary): Promise<TableNode[]> {
    return tableNodes(root, await this.server.sendRequest(GetTable, { uri: root }));
  }

  private async refresh(): Promise<void> {
    this.changed.fire();
    const { length } = await this.projectsWithTables();
    // Both are false until the server has answered, so that the welcome does not flash by.
    setContext('hasTable', length > 0);
    setContext('noTable', length === 0);
  }
}
