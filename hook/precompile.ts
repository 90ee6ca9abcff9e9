/** A program that writes the code cache of each part beside it. The build runs it, and so does registration. */
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cachedDataVersionTag, setFlagsFromString } from 'node:v8';
import { cacheOf, cachePathOf, compilePart } from '../host/code-cache';
import { readText } from '../host/read-text';
import { writeWhole } from '../host/write-text';

const DIGEST_FILE = join(__dirname, 'digest.cache');

const parts = readdirSync(__dirname)
  .filter((name) => name.endsWith('.js'))
  .map((name) => join(__dirname, name))
  .filter((path) => path !== __filename);

/** V8 checks only a cache's header, and crashes on damage further in. */
function digestOfCaches(): string {
  const hash = createHash('sha256').update(String(cachedDataVersionTag()));
  for (const path of parts) hash.update(cacheOf(path) ?? '');
  return hash.digest('hex');
}

if (readText(DIGEST_FILE) !== digestOfCaches()) {
  for (const path of parts) {
    // V8 caches only what it has compiled, so nothing may be left for later.
    setFlagsFromString('--no-lazy');
    const script = compilePart(path);
    // It takes a cache only under the flags that it was saved with.
    setFlagsFromString('--lazy');
    writeWhole(cachePathOf(path), script.createCachedData());
  }
  writeWhole(DIGEST_FILE, digestOfCaches());
}
