import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import validVersion from 'semver/functions/valid';
import { isRecord, stringsOf } from '../../core/collections';
import { isFeatureId } from '../../core/config/features';
import { parseJson } from '../../core/document/json';
import { FORMAT_1_RECORD, RECORD } from '../../core/registration/files';
import type { Choice } from '../../core/registration/groups';
import type { Runtimes } from '../../core/registration/launcher';
import { configFolder } from '../locations';
import { readOwn, writePrivate } from './private-file';

export const FORMAT = 2;

/** What the last registration did, so that it can be checked and undone. */
export interface RegistrationRecord extends Omit<Choice, 'dropped'> {
  readonly format: number;
  readonly version: string;
  /** Of the copy's files. */
  readonly digest: string;
  /** The copy's native hook has answered a sample, and so comes before the runtimes. */
  readonly native?: boolean;
  readonly runtimes: Runtimes;
  /** As the editor and the CLI last reported them. */
  readonly languages?: { readonly editor?: string; readonly cli?: string };
  /** The one that the hook speaks. */
  readonly language?: string;
  /** The settings as they would be without us; absent if there would be no file. */
  readonly original?: string;
  /** The digest of the settings as we left them. While it holds, `original` is exact. */
  readonly written: string;
  /** The groups of OMA's hook that were switched off. */
  readonly replaced: readonly object[];
  readonly createdConfig: boolean;
}

const recordPath = (): string => join(configFolder(), RECORD);
const format1Path = (): string => join(configFolder(), FORMAT_1_RECORD);

export function digestOf(texts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 12);
}

function isWhole(value: Record<string, unknown>): boolean {
  const { version, digest, runtimes, claudeVersion = version, original = '', replaced, direct } = value;
  return (
    [version, claudeVersion].every((each) => typeof each === 'string' && validVersion(each) === each) &&
    /^[\da-f]+$/.test(String(digest)) &&
    isRecord(runtimes) &&
    [original, ...Object.values(runtimes)].every((each) => typeof each === 'string') &&
    Array.isArray(replaced) &&
    replaced.every(isRecord) &&
    (direct === undefined || (isRecord(direct) && typeof direct.command === 'string'))
  );
}

export function readRecord(): RegistrationRecord | undefined {
  const { value, error } = parseJson(readOwn(recordPath()) ?? readOwn(format1Path()) ?? '');
  if (error || !isRecord(value) || !isWhole(value)) return undefined;
  // Format 1 has neither its number nor the features.
  return {
    format: 1,
    ...value,
    features: stringsOf(value.features).filter(isFeatureId),
  } as unknown as RegistrationRecord;
}

export function writeRecord(record: RegistrationRecord): void {
  writePrivate(recordPath(), `${JSON.stringify(record, undefined, 2)}\n`);
  rmSync(format1Path(), { force: true });
}

export function removeRecord(): void {
  for (const path of [format1Path(), recordPath()]) rmSync(path, { force: true });
}
