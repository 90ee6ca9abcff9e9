import type { Project } from '../core/project/project';
import { statsOf, type Stats } from '../core/stats/stats';
import { Tally } from '../core/stats/tally';
import { readSessions, type Progress } from './past/sessions';

export interface Counted {
  readonly tally: Tally;
  /** The counts with advice on what to change. It is a function, as the advice takes longer to work out. */
  readonly stats: () => Stats;
}

/** Reads the user's transcripts of a project, and counts. It writes nothing. */
export async function countSuggestions(
  root: string,
  project: Project,
  onProgress?: Progress,
): Promise<Counted> {
  const tally = new Tally(project);
  const { sessions, skipped } = await readSessions(root, (turn) => tally.add(turn), onProgress);
  return { tally, stats: () => statsOf(project, tally, sessions.size, skipped) };
}
