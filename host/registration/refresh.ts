import { mentionsLauncher } from '../../core/registration/launcher';
import { isNewer } from './copy';
import { isThere } from './runtimes';
import { settingsPath } from './paths';
import { readOwn } from './private-file';
import { readRecord } from './record';
import { register, type Source } from './register';
import { isOutdated } from './status';

/**
 * For an editor's start: brings an existing registration up to this version, and follows an editor whose runtime
 * has moved. It never registers anew and never downgrades. Returns whether anything changed.
 */
export async function refreshRegistration(source: Source): Promise<boolean> {
  const record = readRecord();
  if (!record || isNewer(record) || !mentionsLauncher(readOwn(settingsPath()) ?? '')) return false;
  const { recorded, editor } = record.runtimes;
  const runtimeMoved = [recorded, editor].some((runtime) => runtime !== undefined && !isThere(runtime));
  return (runtimeMoved || isOutdated(record, source.bundles)) && (await register(source)).changed;
}
