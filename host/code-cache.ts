/**
 * Runs the bundles in `dist/parts/` from V8's code cache, as parsing them would take longer than all their work.
 * A cache that is absent, or was made by another Node, only costs that time.
 */
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** The build wraps each part in this function. Doing so here would copy its text once more. */
type Wrapper = (
  module: object,
  exports: object,
  require: NodeJS.Require,
  folder: string,
  load: typeof loadPart,
) => void;

export const cachePathOf = (path: string): string => `${path}.cache`;

export function cacheOf(path: string): Buffer | undefined {
  return existsSync(cachePathOf(path)) ? readFileSync(cachePathOf(path)) : undefined;
}

export function compilePart(path: string, cachedData?: Buffer): Script {
  return new Script(readFileSync(path, 'utf8'), { filename: path, cachedData });
}

const loaded = new Map<string, unknown>();

/** For the entry points in `dist/`. A part sees their folder as its `__dirname`. */
export function loadPart<Part>(name: string): Part {
  if (!loaded.has(name)) {
    const path = `${__dirname}/parts/${name}.js`;
    const module = { exports: {} };
    (compilePart(path, cacheOf(path)).runInThisContext() as Wrapper)(
      module,
      module.exports,
      require,
      __dirname,
      loadPart,
    );
    loaded.set(name, module.exports);
  }
  return loaded.get(name) as Part;
}
