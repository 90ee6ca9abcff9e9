/** A program that writes the code cache of each part beside it. The build runs it, and so does registration. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { writeWhole } from '../host/write-text';
import { cacheOf, cachePathOf, compilePart } from '../host/code-cache';

for (const name of readdirSync(__dirname).filter((each) => each.endsWith('.js'))) {
  const path = join(__dirname, name);
  const cache = cacheOf(path);
  if (cache && !compilePart(path, cache).cachedDataRejected) continue;
  // V8 caches only what it has compiled, so nothing may be left for later or taken from the compilation above.
  setFlagsFromString('--no-lazy --no-compilation-cache');
  const script = compilePart(path);
  // It takes a cache only under the flags that it was saved with.
  setFlagsFromString('--lazy --compilation-cache');
  writeWhole(cachePathOf(path), script.createCachedData());
}
