import { parseSettings } from '../../core/registration/edit-settings';
import { ourEntries } from '../../core/registration/ownership';
import { statOf } from '../locations';
import { copyPath, isNewer, isOutdated } from './copy';
import { settingsPath, thisMachine } from './paths';
import { readOwn } from './private-file';
import { readRecord } from './record';
import { register, type Source } from './register';

/**
 * For an editor's start: brings an existing registration up to this version, and follows a runtime that has moved
 * and a change of language. It never registers anew and never downgrades. Returns whether anything changed.
 */
export async function refreshRegistration(source: Source): Promise<boolean> {
  const record = readRecord();
  if (!record || isNewer(record) || !statOf(copyPath(record))) return false;
  if (ourEntries(parseSettings(readOwn(settingsPath())).value, thisMachine()).length === 0) return false;
  const { recorded, editor } = record.runtimes;
  const isStale =
    [recorded, editor].some((runtime) => runtime !== undefined && !statOf(runtime)) ||
    (record.languages?.editor ?? 'en') !== (source.language ?? 'en') ||
    isOutdated(record, source.bundles);
  return isStale && (await register(source)).outcome !== 'unchanged';
}
