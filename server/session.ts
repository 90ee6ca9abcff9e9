import { CodeLensRefreshRequest, type ClientCapabilities, type Connection } from 'vscode-languageserver';
import type { Workspace } from './workspace/workspace';

/** What a feature may use. Each feature is a function of this and its request's parameters. */
export interface Session {
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly capabilities: ClientCapabilities;
  readonly clientCommands: boolean;
}

export function refreshLenses({ connection, capabilities }: Session): void {
  if (capabilities.workspace?.codeLens?.refreshSupport)
    connection.sendRequest(CodeLensRefreshRequest.type).catch(() => {});
}
