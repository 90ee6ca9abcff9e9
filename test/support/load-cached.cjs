/**
 * Starts a built program from the V8 code that scripts/test.ts keeps beside its copy of this file.
 * Parsing was a third of each start.
 */
const { readFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { Script } = require('node:vm');

const [program, loadAsUsual] = [process.argv[1], require.extensions['.js']];

require.extensions['.js'] = (module, filename) => {
  if (filename !== program) return loadAsUsual(module, filename);
  const cachedData = readFileSync(join(__dirname, `${basename(program)}.v8`));
  const source = Module.wrap(readFileSync(program, 'utf8').replace(/^#!/, '//'));
  const start = new Script(source, { filename, cachedData }).runInThisContext();
  start(module.exports, Module.createRequire(program), module, program, dirname(program));
};
