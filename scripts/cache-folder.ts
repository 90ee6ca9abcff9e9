import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the tools that are no dependency of ours are kept, for all checkouts. */
export function cacheFolder(...names: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oma-triggers', ...names);
}
