import { commands } from 'vscode';
import { FIX_ALL_KIND } from '../../server/protocol';

/** The action that `editor.codeActionsOnSave` runs, on demand. */
export async function fixAll(): Promise<void> {
  await commands.executeCommand('editor.action.sourceAction', { kind: FIX_ALL_KIND, apply: 'first' });
}
