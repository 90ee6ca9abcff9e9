import type { Fields } from '../../core/session/fields';
import type { Mode } from '../../core/session/mode';
import {
  findFolder,
  hasStateRoot,
  isSessionId,
  JOURNALS,
  makeFolder,
  SUMMARIES,
} from '../../host/state/folder';
import { appendEntry, readEntries, readLastEntry } from '../../host/state/journal';
import { readMode, stopMode, takeWaitingMode } from '../../host/state/modes';
import { writeRecord } from '../../host/state/record';

/** What the hook remembers of one session, by topic. Without `.omao/` it remembers nothing. */
export interface SessionState {
  isKept(): boolean;
  /** The time, as state files spell it. */
  now(): string;
  append(topic: string, entry: Fields): void;
  entries(topic: string): Fields[];
  lastEntry(topic: string): Fields | undefined;
  saveSummary(summary: object): void;
  mode(): Mode | undefined;
  takeWaitingMode(): Mode | undefined;
  stopMode(): void;
}

/** `undefined` for an id that is not fit for a file name. */
export function open(root: string, session: unknown): SessionState | undefined {
  if (!isSessionId(session)) return undefined;
  const fileIn = (folder: string | undefined, suffix: string): string | undefined =>
    folder && `${folder}/${session}.${suffix}`;
  return {
    isKept: () => hasStateRoot(root),
    now: () => new Date().toISOString(),
    append(topic, entry) {
      const path = fileIn(makeFolder(root, JOURNALS), `${topic}.jsonl`);
      if (path) appendEntry(path, entry);
    },
    entries(topic) {
      const path = fileIn(findFolder(root, JOURNALS), `${topic}.jsonl`);
      return path ? readEntries(path) : [];
    },
    lastEntry(topic) {
      const path = fileIn(findFolder(root, JOURNALS), `${topic}.jsonl`);
      return path ? readLastEntry(path) : undefined;
    },
    saveSummary(summary) {
      const path = fileIn(makeFolder(root, SUMMARIES), 'json');
      if (path) writeRecord(path, summary);
    },
    mode: () => readMode(root, session),
    takeWaitingMode: () => takeWaitingMode(root, session),
    stopMode: () => stopMode(root, session),
  };
}
