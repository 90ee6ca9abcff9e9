import standaloneCode from 'ajv/dist/standalone';
import type { BuildOptions, Plugin } from 'esbuild';
import { join } from 'node:path';
import { ajv, validators } from '../core/schema/validators';
import { BUILT_IN_TRIGGERS } from '../core/triggers/built-in';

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

/** jsonc-parser's formatter, which we do not use, builds 1,200 strings as it loads. */
const withoutUnusedFormatter: Plugin = {
  name: 'without-unused-formatter',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/string-intern$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, `${path}.js`),
      sideEffects: false,
    })),
};

/** What every bundle has in common, whichever runtime it is for. */
export const BUNDLING = {
  bundle: true,
  minify: true,
  logLevel: 'warning',
  plugins: [precomputed, withoutUnusedFormatter],
  // jsonc-parser's main build loads its files in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  // These builds need none of Node's modules, and what we do not use of them is left out.
  alias: {
    '@vscode/l10n': '@vscode/l10n/dist/browser.js',
    yaml: './node_modules/yaml/browser/index.js',
  },
  // The \p{…} sets of a literal are built along with its file, even if it never runs. esbuild defers only
  // a literal that has one outside brackets.
  supported: { 'regexp-unicode-property-escapes': false },
} satisfies BuildOptions;
