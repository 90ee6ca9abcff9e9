import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { URL } from 'node:url';
import tseslint from 'typescript-eslint';

const FRONT_ENDS = ['hook', 'cli', 'server', 'client'];

/** A folder of `core/` may import only those before it. */
const CORE_ORDER = [
  'text',
  'document',
  'edit',
  'config',
  'claude-settings',
  'registration',
  'guards',
  'session',
  'transcript',
  'words',
  'mention',
  'triggers',
  'matcher',
  'project',
  'catalogue',
  'skills',
  'tables',
  'reroutes',
  'compile',
  'routing-tests',
  'schema',
  'rules',
  'report',
  'review',
  'draft',
  'stats',
];

/** Imports point inward: front ends -> host -> core. */
function layer(name, layers, packages, allowed = []) {
  const folders = { regex: `^(\\.\\./)+(?!${[...allowed, '$'].join('|')})(${layers.join('|')})/` };
  const patterns = [folders, { regex: `^(${packages.join('|')})$` }].map((pattern) => ({
    ...pattern,
    message: `${name}/ may not import this: see docs/architecture.md.`,
  }));
  return { files: [`${name}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const others = (name) => FRONT_ENDS.filter((other) => other !== name);
const EDITOR = ['vscode', 'vscode-language.*'];
const NOT_IN_CORE = [...EDITOR, 'node:.*', ...builtinModules];

function coreLayer({ name }) {
  const place = CORE_ORDER.indexOf(name);
  if (place < 0) throw new Error(`Give core/${name} its place in CORE_ORDER, in eslint.config.mjs.`);
  return layer(`core/${name}`, [...CORE_ORDER.slice(place + 1), 'host', ...FRONT_ENDS], NOT_IN_CORE);
}

const coreFolders = readdirSync(new URL('core', import.meta.url), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

export default defineConfig(
  { ignores: ['dist', 'marketplace', '.cache', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{core,host,hook,cli,server,client,scripts,bench}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
      'max-lines': ['error', 300],
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: { __dirname: 'readonly', process: 'readonly', require: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  layer('core', ['host', ...FRONT_ENDS], NOT_IN_CORE),
  coreFolders.map(coreLayer),
  layer('host', FRONT_ENDS, EDITOR),
  layer('hook', others('hook'), EDITOR),
  layer('cli', others('cli'), EDITOR),
  layer('server', others('server'), ['vscode', 'vscode-languageclient.*']),
  layer('client', others('client'), ['vscode-languageserver'], ['server/protocol']),
);
