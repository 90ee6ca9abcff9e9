/** A file of one JSON object, which is replaced whole. */
import { parseFields, type Fields } from '../../core/session/fields';
import { readText } from '../read-text';
import { FORMAT_VERSION, setAside, sizeOfOwnFile, replaceOwnFile } from './folder';

export function writeRecord(path: string, fields: object): void {
  sizeOfOwnFile(path);
  replaceOwnFile(path, `${JSON.stringify({ version: FORMAT_VERSION, ...fields }, undefined, 2)}\n`);
}

/** Blank for what is too large or not text. Another process may have replaced or moved the file by now. */
function textIn(path: string): string | undefined {
  try {
    return readText(path)?.trim();
  } catch {
    return '';
  }
}

/** A damaged file is set aside. */
export function readRecord(path: string): Fields | undefined {
  const text = sizeOfOwnFile(path) === undefined ? undefined : textIn(path);
  if (text === undefined) return undefined;
  const fields = parseFields(text);
  if (!fields) setAside(path);
  return fields?.version === FORMAT_VERSION ? fields : undefined;
}
