import standaloneCode from 'ajv/dist/standalone';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ajv, validators } from '../core/schema/validators';
import { BUILT_IN_TRIGGERS } from '../core/triggers/built-in';
import { SHARED_PARTS, sharedParts } from './shared-parts';

/** Does at build time what would otherwise be done at each start. */
const precomputed: Plugin = {
  name: 'precomputed',
  setup(bundler) {
    const names = Object.keys(validators);
    const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
    const contents = `${code}\nexport const validators = { ${names.join(', ')} };`;
    bundler.onLoad({ filter: /core[\\/]schema[\\/]validators\.ts$/ }, () => ({ contents }));
    bundler.onLoad({ filter: /core[\\/]triggers[\\/]built-in\.ts$/ }, () => ({
      contents: `export const BUILT_IN_TRIGGERS = ${JSON.stringify(BUILT_IN_TRIGGERS)};`,
    }));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  logLevel: 'warning',
  plugins: [sharedParts, precomputed],
  // jsonc-parser's main build loads its files in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  // The Node build loads fs/promises for a way of reading translations that we do not use.
  alias: { '@vscode/l10n': '@vscode/l10n/dist/browser.js' },
  supported: {
    // import() would start Node's ES module loader.
    'dynamic-import': false,
    // V8 builds the \p{…} sets of a literal while parsing the file, even if it never runs.
    'regexp-unicode-property-escapes': false,
  },
};

/** Each is bundled apart, so that an event pays only for the code that it runs. */
const hookParts = ['hook/features', 'hook/parts']
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith('.ts') && path !== 'hook/features/triggers.ts')
  .map((path) => ({ in: path, out: `parts/${basename(path, '.ts')}` }));

const parts = [
  ...hookParts,
  ...Object.entries(SHARED_PARTS).map(([name, source]) => ({ in: source, out: `parts/${name}` })),
  { in: 'cli/program.ts', out: 'parts/cli' },
];

const programs = [
  { in: 'hook/precompile.ts', out: 'parts/precompile' },
  { in: 'cli/main.ts', out: 'cli' },
  { in: 'server/main.ts', out: 'server' },
  { in: 'client/extension.ts', out: 'extension' },
];

rmSync('dist', { recursive: true, force: true });
// Beside the programs, so that the registered copy has them too.
cpSync('l10n', 'dist/l10n', { recursive: true });
// Node would otherwise parse the extension's manifest at each start, to learn this.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
void Promise.all([
  build({
    ...common,
    entryPoints: parts,
    banner: { js: '(function(module,exports,require,__dirname,loadPart){' },
    footer: { js: '})' },
  }),
  build({
    ...common,
    entryPoints: [{ in: 'hook/main.ts', out: 'hook' }],
    // The hook requires only Node's own modules, to which this is the quicker way since Node 20.16.
    banner: { js: 'require=process.getBuiltinModule??require;' },
  }),
  build({ ...common, entryPoints: programs, inject: ['host/code-cache.ts'], external: ['vscode'] }),
]).then(() => execFileSync(process.execPath, ['dist/parts/precompile.js']));
