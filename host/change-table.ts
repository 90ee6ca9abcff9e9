import { PROJECT_TABLE } from '../core/project/file-kind';
import { withLock } from './lock';
import { checkedPath } from './project-files';
import { ChangedMeanwhile } from './write-text';

export interface TableChange<Result> {
  readonly result: Result;
  /** Absent if there is nothing to write. */
  readonly write?: () => void;
}

export function withTableLock<Result>(root: string, work: () => Result): Promise<Result> {
  return withLock(checkedPath(root, PROJECT_TABLE), work);
}

/**
 * Writes the project's table. `prepare` reads the project and decides. If another writer came first,
 * it runs again under the lock, so that neither change is lost.
 */
export async function changeTable<Result>(root: string, prepare: () => TableChange<Result>): Promise<Result> {
  const commit = ({ result, write }: TableChange<Result>): Result => {
    write?.();
    return result;
  };
  const change = prepare();
  if (!change.write) return change.result;
  return withTableLock(root, () => {
    try {
      return commit(change);
    } catch (error) {
      if (error instanceof ChangedMeanwhile) return commit(prepare());
      throw error;
    }
  });
}
