/** Writes the Claude Code marketplace that holds our plugin, from `dist/`: `marketplace.ts [folder]`. */
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { firstThatStarts } from '../core/registration/launcher';
import { PLUGIN, PLUGIN_HOOKS, PLUGIN_ROOT, pluginHooks } from '../core/registration/plugin';
import { NATIVE_TARGETS, nativeHookPath } from '../host/native-hook';
import { programFiles } from '../host/registration/copy';
import { description, displayName, keywords, license, version } from '../package.json';

const MARKETPLACE = 'oma';
const WINDOWS = 'win32-x64';
/**
 * One entry has to serve every system, and without a shell, as Windows may have only PowerShell. It names this
 * script. Windows adds `.exe` to the name, and so starts its binary, which lies beside the script.
 */
const CHOOSER = `dist/${nativeHookPath('any')}`;

const CHOOSER_SCRIPT = [
  '#!/bin/sh',
  '# Starts the native hook for this machine, or else the one for Node.js.',
  'dist=${0%/*}/../..',
  'case $(command -p uname -sm) in',
  "  'Linux x86_64') target=linux-x64 ;;",
  "  'Linux aarch64') target=linux-arm64 ;;",
  "  'Darwin x86_64') target=darwin-x64 ;;",
  "  'Darwin arm64') target=darwin-arm64 ;;",
  '  *) target=none ;;',
  'esac',
  ...firstThatStarts(
    [`"$dist/${nativeHookPath('$target')}"`, 'node "$dist/hook.js"'],
    2,
    'Install Node.js 20 or later, or install the plugin again.',
  ),
];

const CLI_SCRIPT = ['#!/bin/sh', 'exec node "${0%/*}/../dist/cli.js" "$@"'];

const README = [
  `# ${displayName}`,
  '',
  'A hook that suggests a command when a prompt has one of the keywords in `.omao/triggers.json`.',
  'It only suggests, and never runs a command.',
  '',
  'Choose its features in `~/.claude/oma-triggers/config.json`, as in `{ "features": ["triggers", "guards"] }`.',
  'With Node.js 20 or later, `!oma-triggers doctor` in a session checks the set-up.',
];

const root = process.argv[2] ?? 'marketplace';
const inPlugin = (path: string): string => join(root, 'plugin', path);

function write(path: string, content: readonly string[] | object, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true });
  const text = Array.isArray(content) ? content.join('\n') : JSON.stringify(content, undefined, 2);
  writeFileSync(path, `${text}\n`, { mode });
}

const targets = NATIVE_TARGETS.filter((target) => existsSync(join('dist', nativeHookPath(target))));
const notices = ['SCOWL.txt', ...(targets.length > 0 ? ['native/NOTICES.txt'] : [])];
const author = { name: displayName };

rmSync(inPlugin(''), { recursive: true, force: true });
for (const name of [...programFiles('dist'), 'package.json', ...notices])
  cpSync(join('dist', name), inPlugin(`dist/${name}`));
for (const target of targets) {
  const path = inPlugin(target === WINDOWS ? `${CHOOSER}.exe` : `dist/${nativeHookPath(target)}`);
  cpSync(join('dist', nativeHookPath(target)), path);
  chmodSync(path, 0o755);
}
if (targets.length > 0) write(inPlugin(CHOOSER), CHOOSER_SCRIPT, 0o755);
write(
  inPlugin(PLUGIN_HOOKS),
  pluginHooks(
    targets.length > 0
      ? { command: `${PLUGIN_ROOT}/${CHOOSER}`, args: [] }
      : { command: 'node', args: [`${PLUGIN_ROOT}/dist/hook.js`] },
  ),
);
write(inPlugin('bin/oma-triggers'), CLI_SCRIPT, 0o755);
write(inPlugin('README.md'), README);
cpSync('LICENSE', inPlugin('LICENSE'));
write(inPlugin('.claude-plugin/plugin.json'), {
  name: PLUGIN,
  version,
  description,
  author,
  license,
  keywords,
});
write(join(root, '.claude-plugin/marketplace.json'), {
  name: MARKETPLACE,
  owner: author,
  description,
  plugins: [{ name: PLUGIN, source: './plugin', description }],
});
// Git on Windows would otherwise give the scripts line ends that no shell reads.
write(join(root, '.gitattributes'), ['* -text']);
console.log(
  `Wrote the marketplace to ${root}, with the native hook for: ${targets.join(', ') || 'no system'}.`,
);
