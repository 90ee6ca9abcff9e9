import type { Fields } from '../core/session/fields';
import type { Mode } from '../core/session/mode';
import { findFolder, hasStateRoot, isSessionId, JOURNALS, makeFolder, SUMMARIES } from '../host/state/folder';
import { appendEntry, readEntries, readLastEntry } from '../host/state/journal';
import { readMode, stopMode, takeWaitingMode } from '../host/state/modes';
import { writeRecord } from '../host/state/record';
import type { HookEvent } from './event';
import type { HookContext } from './feature';

/** What the hook remembers of one session, by topic. Without `.omao/` it remembers nothing. */
export interface SessionState {
  isKept(): boolean;
  append(topic: string, entry: Fields): void;
  entries(topic: string): Fields[];
  lastEntry(topic: string): Fields | undefined;
  saveSummary(summary: object): void;
  mode(): Mode | undefined;
  takeWaitingMode(): Mode | undefined;
  stopMode(): void;
}

/** `undefined` for an id that is not fit for a file name. */
export function stateOf({ session }: HookEvent, { roots }: HookContext): SessionState | undefined {
  if (!isSessionId(session)) return undefined;
  // State stays where the session began, as a worktree may be removed before the session ends.
  const root = roots.findLast(hasStateRoot) ?? roots[0];
  const firstMode = (find: typeof takeWaitingMode): Mode | undefined =>
    roots.reduce<Mode | undefined>((found, each) => found ?? find(each, session), undefined);
  const fileIn = (folder: string | undefined, suffix: string): string | undefined =>
    folder && `${folder}/${session}.${suffix}`;
  const journalOf = (topic: string): string | undefined =>
    fileIn(findFolder(root, JOURNALS), `${topic}.jsonl`);
  return {
    isKept: () => hasStateRoot(root),
    append(topic, entry) {
      const path = fileIn(makeFolder(root, JOURNALS), `${topic}.jsonl`);
      if (path) appendEntry(path, entry);
    },
    entries(topic) {
      const path = journalOf(topic);
      return path ? readEntries(path) : [];
    },
    lastEntry(topic) {
      const path = journalOf(topic);
      return path ? readLastEntry(path) : undefined;
    },
    saveSummary(summary) {
      const path = fileIn(makeFolder(root, SUMMARIES), 'json');
      if (path) writeRecord(path, summary);
    },
    mode: () => firstMode(readMode),
    takeWaitingMode: () => firstMode(takeWaitingMode),
    stopMode: () => roots.forEach((each) => stopMode(each, session)),
  };
}
