import { build, transform, type BuildOptions } from 'esbuild';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { BUNDLING } from './bundling';
import { restoreBinaries } from './native/bundle';

// import() would start Node's ES module loader, which is slow.
const supported = { ...BUNDLING.supported, 'dynamic-import': false };
const forNode: BuildOptions = { ...BUNDLING, platform: 'node', target: 'node20', outdir: 'dist' };

/**
 * Parsing all of the hook would take Node longer than any event's work, so it is split at each `import()`.
 * esbuild splits only ES modules, so each file is then converted.
 */
async function buildHook(): Promise<void> {
  const { outputFiles } = await build({
    ...forNode,
    entryPoints: { hook: 'hook/main.ts' },
    format: 'esm',
    splitting: true,
    chunkNames: 'hook-[name]-[hash]',
    write: false,
  });
  for (const { path, text } of outputFiles)
    writeFileSync(path, (await transform(text, { format: 'cjs', minify: true, supported })).code);
}

rmSync('dist', { recursive: true, force: true });
// Beside the programs, so that the registered copy has them too.
cpSync('l10n', 'dist/l10n', { recursive: true });
// Node would otherwise parse the extension's manifest at each start, to learn this.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
void buildHook();
void restoreBinaries();
void build({
  ...forNode,
  entryPoints: { cli: 'cli/main.ts', server: 'server/main.ts', extension: 'client/extension.ts' },
  external: ['vscode'],
  supported,
});
