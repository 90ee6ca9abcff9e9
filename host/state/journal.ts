/**
 * A file that is only ever appended to, one JSON object a line. Parallel hooks need no lock, as each entry is one
 * write, and a killed hook leaves nothing to clean up.
 */
import { platform } from '#platform';
import { parseFields, type Fields } from '../../core/session/fields';
import { FORMAT_VERSION, sizeOfOwnFile } from './folder';

/** Thousands of entries. Older ones are forgotten. */
const MAX_READ_BYTES = 512 * 1024;
const MAX_LAST_ENTRY_BYTES = 32 * 1024;

export function appendEntry(path: string, entry: Fields): void {
  sizeOfOwnFile(path);
  // The line break comes first, so that a damaged line cannot swallow this one.
  platform.append(path, `\n${JSON.stringify({ version: FORMAT_VERSION, ...entry })}`);
}

function readLines(path: string, maxBytes: number): string[] {
  const size = sizeOfOwnFile(path) ?? 0;
  const length = Math.min(size, maxBytes);
  return length > 0 ? platform.decode(platform.read(path, size - length, length)).split('\n') : [];
}

/** Damaged lines are passed over. */
const isEntry = (fields: Fields | undefined): fields is Fields => fields?.version === FORMAT_VERSION;

/** Oldest first. */
export function readEntries(path: string): Fields[] {
  return readLines(path, MAX_READ_BYTES).map(parseFields).filter(isEntry);
}

export function readLastEntry(path: string): Fields | undefined {
  for (const line of readLines(path, MAX_LAST_ENTRY_BYTES).reverse()) {
    const fields = parseFields(line);
    if (isEntry(fields)) return fields;
  }
  return undefined;
}
