import type { Plugin } from 'esbuild';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Large modules that are bundled once, into `dist/parts/<name>.js`, and loaded when first used. Each takes its own
 * copy of what it imports, so none may call `t()` or throw an error whose class a caller tests.
 */
export const SHARED_PARTS: Readonly<Record<string, string>> = {
  yaml: 'yaml',
  unbash: 'unbash',
  validators: './core/schema/validators.ts',
  'mention-judge': './core/mention/judge.ts',
  'mention-lines': './core/mention/cues/line-shapes.ts',
  'mention-japanese': './core/mention/cues/japanese.ts',
  'mention-chinese': './core/mention/cues/chinese.ts',
  'mention-english': './core/mention/clause/english/read.ts',
  'mention-korean': './core/mention/clause/korean/read.ts',
};

async function standIn(name: string): Promise<string> {
  const source = SHARED_PARTS[name]!;
  const exported = (await import(source.startsWith('.') ? pathToFileURL(source).href : source)) as object;
  const entries = Object.entries(exported).filter(([key]) => key !== 'default');
  const valueOf = (key: string): string => `(part ??= loadPart('${name}')).${key}`;
  // Wrappers are quicker to set up than getters, but cannot stand in for a class or for data.
  if (entries.every(([, value]) => typeof value === 'function' && !String(value).startsWith('class')))
    return `let part; ${entries.map(([key]) => `export const ${key} = (...args) => ${valueOf(key)}(...args);`).join('')}`;
  return `let part; module.exports = { ${entries.map(([key]) => `get ${key}() { return ${valueOf(key)}; }`).join()} };`;
}

/** Swaps each import of a shared part for a stand-in that loads it. */
export const sharedParts: Plugin = {
  name: 'shared-parts',
  setup(bundler) {
    const names = new Map(
      Object.entries(SHARED_PARTS).map(([name, source]) => [
        source.startsWith('.') ? resolve(source.replace(/\.ts$/, '')) : source,
        name,
      ]),
    );
    bundler.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
      const name = names.get(path.startsWith('.') ? resolve(resolveDir, path) : path);
      if (!name || kind === 'entry-point') return undefined;
      return { path: name, namespace: 'stand-in', sideEffects: false };
    });
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, async ({ path }) => ({
      contents: await standIn(path),
    }));
  },
};
