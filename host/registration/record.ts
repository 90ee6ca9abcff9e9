import { createHash } from 'node:crypto';
import validVersion from 'semver/functions/valid';
import { isRecord } from '../../core/collections';
import { parseJson } from '../../core/document/json';
import type { Runtimes } from '../../core/registration/launcher';
import { ownPath } from './paths';
import { readOwn, writePrivate } from './private-file';

export const RECORD = 'registration.json';

/** What the last registration did, so that it can be checked and undone. */
export interface RegistrationRecord {
  readonly version: string;
  /** Of the copy's files. */
  readonly digest: string;
  readonly runtimes: Runtimes;
  /** The version of Claude Code that the events were chosen for. */
  readonly claudeVersion?: string;
  /** The settings as they would be without us; absent if there would be no file. */
  readonly original?: string;
  /** The digest of the settings as we left them. While it holds, `original` is exact. */
  readonly written: string;
  /** The groups of OMA's hook that were switched off. */
  readonly replaced: readonly object[];
  readonly createdConfig: boolean;
}

export function digestOf(texts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 12);
}

function isWhole(value: unknown): value is RegistrationRecord {
  if (!isRecord(value)) return false;
  const { version, digest, runtimes, claudeVersion = version, original = '', replaced } = value;
  return (
    [version, claudeVersion].every((each) => typeof each === 'string' && validVersion(each) === each) &&
    /^[\da-f]+$/.test(String(digest)) &&
    isRecord(runtimes) &&
    [original, ...Object.values(runtimes)].every((each) => typeof each === 'string') &&
    Array.isArray(replaced) &&
    replaced.every(isRecord)
  );
}

export function readRecord(): RegistrationRecord | undefined {
  const { value, error } = parseJson(readOwn(ownPath(RECORD)) ?? '');
  return !error && isWhole(value) ? value : undefined;
}

export function writeRecord(record: RegistrationRecord): boolean {
  return writePrivate(ownPath(RECORD), `${JSON.stringify(record, undefined, 2)}\n`);
}
