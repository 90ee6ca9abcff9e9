import { dispatch, failure } from './dispatch';
import { nodeIo } from './node-io';
import { replyTo } from './reply';

void dispatch(nodeIo)
  .catch((error: unknown) => replyTo(undefined, [failure(error)]))
  .then(({ stdout, stderr, exitCode }) => {
    if (stdout) nodeIo.write('stdout', stdout);
    if (stderr) nodeIo.write('stderr', stderr);
    process.exitCode = exitCode;
  });
