import { dispatch, failure } from '../dispatch';
import type { Io } from '../io';
import { nodeIo } from '../node-io';
import { replyTo } from '../reply';

export async function respond(load: Io['load']): Promise<void> {
  const io = { ...nodeIo, load };
  const { stdout, stderr, exitCode } = await dispatch(io).catch((error: unknown) =>
    replyTo(undefined, [failure(error)]),
  );
  if (stdout) io.write('stdout', stdout);
  if (stderr) io.write('stderr', stderr);
  // All is written, and winding down would wait for V8's background threads.
  process.exit(exitCode);
}
