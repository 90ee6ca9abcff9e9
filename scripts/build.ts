import standaloneCode from 'ajv/dist/standalone';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { ajv, validators } from '../core/schema/validators';

const precompiledSchemas: Plugin = {
  name: 'precompiled-schemas',
  setup(bundler) {
    const names = Object.keys(validators);
    const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
    const contents = `${code}\nexport const validators = { ${names.join(', ')} };`;
    bundler.onLoad({ filter: /core[\\/]schema[\\/]validators\.ts$/ }, () => ({ contents }));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  logLevel: 'warning',
  plugins: [precompiledSchemas],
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

const entryPoints = [
  { in: 'hook/main.ts', out: 'hook' },
  { in: 'cli/main.ts', out: 'cli' },
  { in: 'cli/program.ts', out: 'parts/cli' },
  { in: 'server/main.ts', out: 'server' },
  { in: 'client/extension.ts', out: 'extension' },
];

rmSync('dist', { recursive: true, force: true });
void build({ ...common, entryPoints: [...entryPoints, ...hookParts], external: ['vscode'] }).then(() =>
  execFileSync(process.execPath, ['dist/parts/precompile.js']),
);
