import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { Workspace } from './workspace/workspace';

/** What a feature may use. Each feature is a function of this and its request's parameters. */
export interface Session {
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly capabilities: ClientCapabilities;
  readonly clientCommands: boolean;
}
