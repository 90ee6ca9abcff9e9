import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseFields } from '../../core/session/fields';
import { configFolder, findRoot, statOf } from '../locations';
import { errorCode, readText } from '../read-text';
import { isSessionId } from './folder';

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The sessions that are open in a project. Claude Code keeps a file for each process, which outlives a crash. */
export function runningSessions(root: string): string[] {
  const folder = join(configFolder(), 'sessions');
  const files = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  return files
    .filter((file) => /^[1-9]\d*\.json$/.test(file) && isRunning(parseInt(file)))
    .flatMap((file) => {
      const { sessionId, cwd } = parseFields(readText(join(folder, file)) ?? '') ?? {};
      const isHere = typeof cwd === 'string' && statOf(findRoot(cwd))?.ino === statOf(root)?.ino;
      return isHere && isSessionId(sessionId) ? sessionId : [];
    });
}
