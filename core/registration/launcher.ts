/**
 * The shell code between Claude Code and the hook. The settings hold a command that never changes, and it reads
 * a launcher, so one rename switches every event to a new copy or runtime. It starts no second shell.
 */
export const FOLDER = 'oma-triggers';
/** Without `.sh`: on Windows, Claude Code puts `bash` before a command that names such a file. */
export const LAUNCHER = 'launch';
export const TOOL_ENTRY = 'pre-tool-use.js';

/** Shells and Node's wrappers exit with 2 on their own faults, so a refusal travels as a code that they do not use. */
const REFUSED = 86;

export const TOOL_ENTRY_SCRIPT = `process.on('exit', (code) => code === 2 && (process.exitCode = ${REFUSED}));
require('./hook.js');
`;

export interface Runtimes {
  readonly recorded?: string;
  readonly editor?: string;
}

const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Paths here have `/` separators, which Git Bash takes too. */
export function hookCommand(folder: string, event: string): string {
  const onFailure = event === 'PreToolUse' ? `$(($? == ${REFUSED} ? 2 : 1))` : '1';
  const launcher = shellQuote(`${folder}/${LAUNCHER}`);
  return `set -- ${launcher} ${event}; [ -f "$1" ] || exit 0; (. "$1") || exit ${onFailure}`;
}

/** Also one that was registered from another config folder, as after a move to a new machine. */
export function mentionsLauncher(text: string): boolean {
  return text.includes(`/${FOLDER}/${LAUNCHER}' `);
}

export function launcherScript(copy: string, { recorded, editor }: Runtimes): string {
  const tryRuntime = (path?: string): string | undefined =>
    path && `[ -x ${shellQuote(path)} ] && exec ${shellQuote(path)} "$1"`;
  const lines = [
    '# Written by "oma-triggers register". The commands in settings.json read it, with the event as $2.',
    'unset NODE_OPTIONS',
    '# Extra certificates slow the start of Node, and only a webhook needs them.',
    '[ "$2" = SessionEnd ] || unset NODE_EXTRA_CA_CERTS',
    'export ELECTRON_RUN_AS_NODE=1',
    'case $2 in',
    `  PreToolUse) set -- ${shellQuote(`${copy}/${TOOL_ENTRY}`)} ;;`,
    `  *) set -- ${shellQuote(`${copy}/hook.js`)} ;;`,
    'esac',
    tryRuntime(recorded),
    'command -v node >/dev/null && exec node "$1"',
    tryRuntime(editor),
    `echo 'OMA Triggers found no Node.js. Register the hook again.' >&2`,
    'exit 1',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
