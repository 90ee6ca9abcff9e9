import { Range, Uri, window } from 'vscode';
import type { Action } from '../../host/registration/doctor/check';
import { changeFeatures } from './features';
import type { HookState } from './hook-state';
import { registerHook } from './register';

export async function mendHook(hook: HookState, action: Action): Promise<void> {
  switch (action.kind) {
    case 'register':
      return registerHook(hook, { offersSwitchOver: action.replaceOma ?? false });
    case 'features':
      return changeFeatures(hook, { enable: [action.enable] });
    case 'open': {
      const line = (action.line ?? 1) - 1;
      await window.showTextDocument(Uri.file(action.path), { selection: new Range(line, 0, line, 0) });
      return;
    }
    case 'run': {
      const terminal = window.createTerminal({ cwd: hook.diagnosis?.project });
      terminal.show();
      // The user reads it and presses Enter.
      terminal.sendText(action.command, false);
    }
  }
}
