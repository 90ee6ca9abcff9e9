/** One failing handler costs its own answer, and no more. */
import { LSPErrorCodes, ResponseError, type Connection } from 'vscode-languageserver';
import { messageOf, UserError } from '../core/errors';

function logFailure(connection: Connection, error: unknown): void {
  if (error instanceof UserError) connection.console.warn(error.message);
  else connection.console.error((error instanceof Error && error.stack) || messageOf(error));
}

/** For work that the user did not ask for: editors would show a failed hover as a pop-up. */
export function quietly<Result>(connection: Connection, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    logFailure(connection, error);
    return undefined;
  }
}

/** For a command of the user's, who should hear why it failed. */
export async function aloud<Result>(
  connection: Connection,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    logFailure(connection, error);
    throw new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
  }
}
