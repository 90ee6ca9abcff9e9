import { commands, type Disposable } from 'vscode';
import { showFailure } from './widgets';

/** By the part of their id that follows `omaTriggers.`. */
export type Commands = Record<string, (argument: never) => unknown>;

/** A failure is shown in its own words, without VS Code's "command resulted in an error" around it. */
export function registerCommands(all: Commands): Disposable[] {
  return Object.entries(all).map(([name, run]) =>
    commands.registerCommand(`omaTriggers.${name}`, async (argument: never) => {
      try {
        await run(argument);
      } catch (error) {
        showFailure(error);
      }
    }),
  );
}

export function setContext(name: string, value: boolean): void {
  void commands.executeCommand('setContext', `omaTriggers.${name}`, value);
}
