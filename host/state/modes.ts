/** One file for each session's mode, so that sessions never write to the same file. */
import { platform } from '#platform';
import { isLive, type Mode } from '../../core/session/mode';
import { findFolder, makeFolder, MODES, move } from './folder';
import { readRecord, writeRecord } from './record';

/** No session's id has a dot. */
const WAITING = 'next.session';

function fileOf(folder: string, session: string | undefined): string {
  return `${folder}/${session ?? WAITING}.json`;
}

/**
 * What ties a mode to this very folder. The system alone sets a file's inode and change time, so a mode that came
 * with a clone, an archive or a copy has the wrong seal.
 */
function sealOf(folder: string): string | undefined {
  const marker = platform.lstat(`${folder}/.gitignore`);
  return marker && `${marker.ino}-${marker.ctimeMs}`;
}

/** Node gives fractions of a millisecond, and the native hook does not. */
function isSealedBy(folder: string, seal: unknown): boolean {
  const [given, own] = [String(seal).split('-'), sealOf(folder)?.split('-') ?? []];
  return given[0] === own[0] && Math.abs(Number(given[1]) - Number(own[1])) <= 1;
}

/** False where there is no `.omao/`. */
export function startMode(root: string, { session, ...mode }: Mode): boolean {
  const folder = makeFolder(root, MODES);
  if (folder) writeRecord(fileOf(folder, session), { ...mode, seal: sealOf(folder) });
  return folder !== undefined;
}

/** The session's mode, or without a session the one that waits. `undefined` once it has expired. */
export function readMode(root: string, session: string | undefined): Mode | undefined {
  const folder = findFolder(root, MODES);
  if (!folder) return undefined;
  const { name, startedAt, expiresAt, seal } = readRecord(fileOf(folder, session)) ?? {};
  if (typeof name !== 'string' || typeof startedAt !== 'string' || typeof expiresAt !== 'string')
    return undefined;
  const mode = { name, session, startedAt, expiresAt };
  return isSealedBy(folder, seal) && isLive(mode, Date.now()) ? mode : undefined;
}

/** Gives the waiting mode to this session. Of sessions that try at once, one succeeds. */
export function takeWaitingMode(root: string, session: string): Mode | undefined {
  const folder = readMode(root, undefined) && findFolder(root, MODES);
  return folder && move(fileOf(folder, undefined), fileOf(folder, session))
    ? readMode(root, session)
    : undefined;
}

export function stopMode(root: string, session: string | undefined): void {
  const folder = findFolder(root, MODES);
  if (folder) platform.remove(fileOf(folder, session));
}

export function listModes(root: string): Mode[] {
  const folder = findFolder(root, MODES);
  return (folder ? platform.list(folder) : [])
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.slice(0, -'.json'.length))
    .flatMap((owner) => readMode(root, owner === WAITING ? undefined : owner) ?? []);
}
