/** Reads the user's transcripts of one project. Nothing is written. */
import { readdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FileError } from '../../core/errors';
import { parseFields, textOf } from '../../core/session/fields';
import { SeenIds } from '../../core/transcript/seen-ids';
import { mayMatter, TurnReader, type Turn } from '../../core/transcript/turns';
import { configFolder, findRoot, statOf } from '../locations';
import { isInside } from '../read-text';
import { rootInWorktree } from '../worktree';
import { lineBatches } from './lines';

/** The share of the bytes that is read, from 0 to 1. */
export type Progress = (share: number) => void;

export interface SessionsRead {
  /** The ids of this project's sessions. */
  readonly sessions: Set<string>;
  /** Rows and files that could not be read. */
  skipped: number;
}

export function transcriptFolder(): string {
  return join(configFolder(), 'projects');
}

/** Whether a folder, which may be gone by now, is in this project and not in a nested one. */
export function belongsTo(root: string): (folder: string) => boolean {
  const realRoot = realpathSync(root);
  const known = new Map<string, boolean>();
  function decide(folder: string): boolean {
    if (!statOf(folder)) return isInside(root, folder) || isInside(realRoot, folder);
    const real = realpathSync(folder);
    const own = rootInWorktree(realRoot, real) ?? realRoot;
    return isInside(own, real) && findRoot(real, own) === own;
  }
  return (folder) => known.get(folder) ?? known.set(folder, decide(folder)).get(folder)!;
}

function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Every project's transcripts, the latest first. Claude Code's folder names drop Hangul, so they cannot tell projects apart. */
function transcripts(): { path: string; size: number }[] {
  return pathsIn(transcriptFolder())
    .flatMap(pathsIn)
    .flatMap((path) => {
      const stats = path.endsWith('.jsonl') ? statOf(path) : undefined;
      return stats?.isFile() ? { path, size: stats.size, time: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time);
}

/** Gives each turn once. Another project's transcript is read only as far as its first prompt. */
export async function readSessions(
  root: string,
  onTurn: (turn: Turn) => void,
  onProgress?: Progress,
): Promise<SessionsRead> {
  const result: SessionsRead = { sessions: new Set(), skipped: 0 };
  const isOurs = belongsTo(root);
  const seen = new SeenIds();
  const reader = new TurnReader((turn) => {
    if (turn.id === undefined || seen.add(turn.id)) onTurn(turn);
  });

  async function read(path: string, onBytes: (count: number) => void): Promise<void> {
    let isKnown = false;
    for await (const lines of lineBatches(path)) {
      for (const line of lines) {
        if (!mayMatter(line.toString('latin1'))) continue;
        const row = parseFields(line.toString());
        if (!isKnown) {
          const folder = textOf(row?.cwd);
          if (folder === undefined) continue;
          if (!isOurs(folder)) return;
          result.sessions.add(basename(path, '.jsonl'));
          isKnown = true;
        }
        if (row) reader.add(row);
        else {
          reader.addDamaged();
          result.skipped++;
        }
      }
      onBytes(lines.reduce((sum, { length }) => sum + length, 0));
    }
  }

  const files = transcripts();
  const total = files.reduce((sum, { size }) => sum + size, 1);
  let done = 0;
  for (const { path, size } of files) {
    let bytes = done;
    // Claude Code deletes old transcripts at any time.
    await read(path, (count) => onProgress?.(Math.min(1, (bytes += count) / total))).catch((error) => {
      if (!(error instanceof FileError)) throw error;
      result.skipped++;
    });
    reader.end();
    done += size;
  }
  return result;
}
