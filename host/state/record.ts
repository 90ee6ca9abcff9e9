/** A file of one JSON object, which is replaced whole. */
import { parseFields, type Fields } from '../../core/lifecycle/fields';
import { MAX_FILE_BYTES } from '../../core/limits';
import { readBytes } from './bytes';
import { FORMAT_VERSION, setAside, sizeOfOwnFile, replaceOwnFile } from './folder';

export function writeRecord(path: string, fields: object): void {
  sizeOfOwnFile(path);
  replaceOwnFile(path, `${JSON.stringify({ version: FORMAT_VERSION, ...fields }, undefined, 2)}\n`);
}

/** A damaged file is set aside. */
export function readRecord(path: string): Fields | undefined {
  const size = sizeOfOwnFile(path);
  if (size === undefined) return undefined;
  const fields = size > MAX_FILE_BYTES ? undefined : parseFields(readBytes(path, 0, size).toString().trim());
  if (!fields) setAside(path);
  return fields?.version === FORMAT_VERSION ? fields : undefined;
}
