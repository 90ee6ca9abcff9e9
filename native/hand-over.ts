/**
 * Takes the place of each module that needs Node. Importing it has `hook.js` answer the whole event instead, so the
 * features that ran before must be safe to run again. Without Node the import fails, and the user is told.
 */
import { t } from '@vscode/l10n';
import * as os from 'qjs:os';
import * as std from 'qjs:std';
import { LAUNCHED } from '../core/registration/files';
import { SESSION_VARIABLE } from '../hook/claude-code/claim';
import { exit } from '../hook/exit';
import { statOf } from '../host/locations';
import { inputSoFar, platform } from './platform';
import { checked, isWindows, writeAll } from './system';

const { dirname, isAbsolute, join } = platform.path;

/** The runtime that registration recorded, else the one on PATH. A relative folder there could be a cloned project's. */
function findNode(): string | undefined {
  const onPath = (std.getenv('PATH') ?? '')
    .split(isWindows ? ';' : ':')
    .map((folder) => join(folder, isWindows ? 'node.exe' : 'node'));
  return [scriptArgs[1], std.getenv('OMA_TRIGGERS_NODE'), ...onPath].find(
    (path) => path && isAbsolute(path) && statOf(path)?.isFile(),
  );
}

const node = findNode();
if (!node)
  throw new Error(t('The notify and check-on-write features need Node.js 20 or later, and none was found.'));

std.setenv('ELECTRON_RUN_AS_NODE', '1');
std.unsetenv('NODE_OPTIONS');
// This process has claimed the event, and will answer to the launcher.
std.unsetenv(SESSION_VARIABLE);
std.unsetenv(LAUNCHED);
const script = join(dirname(platform.programPath()), '../../hook.js');
const input = checked(glue.start(node, script), `spawn '${node}'`);
for (const bytes of inputSoFar) writeAll(input, bytes);
os.close(input);
// Neither feature refuses anything, so whatever else Node ends with is a failure.
exit(glue.succeeds() ? 0 : 1);
