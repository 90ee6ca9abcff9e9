/** Loads each TypeScript file from what scripts/test.ts compiled. Starting tsx for every test file took half a second. */
const { readFileSync } = require('node:fs');
const { join, relative } = require('node:path');

require.extensions['.ts'] = (module, path) => {
  const name = relative(join(__dirname, '../..'), path).replace(/\.ts$/, '.js');
  module._compile(readFileSync(join(process.env.OMA_TEST_COMPILED, name), 'utf8'), path);
  // esbuild exports through getters, which slow every call from one module to another.
  module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });
};
