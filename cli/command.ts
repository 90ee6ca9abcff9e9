import type { Command } from 'commander';

/**
 * Adds one command to the program. Its action imports the code that does the work,
 * so that starting the CLI does not run the start-up of every other command.
 */
export type CommandDefinition = (program: Command) => void;

/** 0 is fine, 1 is findings or failed cases. A thrown `UserError` gives 2: could not run. */
export function exitWith(failed: boolean): void {
  if (failed) process.exitCode = 1;
}
