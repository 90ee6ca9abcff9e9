/**
 * The shell code between Claude Code and the hook. The settings hold a command that never changes, and it reads
 * a launcher, so one rename switches every event to a new copy or runtime. It starts no second shell.
 */
import { EXIT_OFFSET, FOLDER, LAUNCHED, LAUNCHER } from './files';

const REFUSED = EXIT_OFFSET + 2;

/** With this variable set, a launcher names on stderr each program that it tries, after the variable's name. */
export const TRACE = 'OMA_TRIGGERS_TRACE';

export interface Runtimes {
  readonly recorded?: string;
  readonly editor?: string;
}

export const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

const READS_LAUNCHER = '; [ -f "$1" ] || exit 0; (. "$1") || exit ';

/** Whether `hookCommand` wrote it, whatever has become of the path in it. */
export function isHookCommand(command: string): boolean {
  return command.startsWith('set -- ') && command.includes(READS_LAUNCHER);
}

/** `launcher` is a word of the shell. Its path has `/` separators, which Git Bash takes too. */
export function hookCommand(launcher: string, event: string): string {
  const onFailure = event === 'PreToolUse' ? `$(($? == ${REFUSED} ? 2 : 1))` : '1';
  return `set -- ${launcher} ${event}${READS_LAUNCHER}${onFailure}`;
}

/** Shell code that tries each command until one has run the hook, and exits with `refused` for a refusal. */
export function firstThatStarts(commands: readonly string[], refused: number, advice: string): string[] {
  return [
    'unset NODE_OPTIONS',
    `export ELECTRON_RUN_AS_NODE=1 ${LAUNCHED}=1`,
    'try() {',
    '  command -v "$1" >/dev/null || return',
    `  [ -z "$${TRACE}" ] || printf '${TRACE} %s\\n' "$(command -v "$1")" >&2`,
    '  "$@"',
    `  case $? in ${EXIT_OFFSET}) exit 0 ;; ${EXIT_OFFSET + 1}) exit 1 ;; ${REFUSED}) exit ${refused} ;; esac`,
    '}',
    ...commands.map((command) => `try ${command}`),
    `echo ${shellQuote(`OMA Triggers could not start its hook. ${advice}`)} >&2`,
    'exit 1',
  ];
}

export function launcherScript(script: string, binary: string | undefined, runtimes: Runtimes): string {
  const { recorded, editor } = runtimes;
  const commands = [recorded, 'node', editor].flatMap((node) =>
    node ? `${shellQuote(node)} ${shellQuote(script)}` : [],
  );
  const forBinary = [editor, recorded].flatMap((node) =>
    node ? `[ -x ${shellQuote(node)} ] && export OMA_TRIGGERS_NODE=${shellQuote(node)}` : [],
  );
  const lines = [
    '# Written by "oma-triggers register". The commands in settings.json read it, with the event as $2.',
    '# Config folders that share one settings file each have their own entries in it.',
    `current=\${CLAUDE_CONFIG_DIR:-$HOME/.claude}/${FOLDER}/${LAUNCHER}`,
    '[ -f "$current" ] && [ -f "$1" ] && ! [ "$current" -ef "$1" ] && exit 0',
    '# Extra certificates slow the start of Node, and only a webhook needs them.',
    '[ "$2" = SessionEnd ] || unset NODE_EXTRA_CA_CERTS',
    ...(binary ? ['# The native hook hands a few optional features to Node.', ...forBinary] : []),
    ...firstThatStarts(binary ? [shellQuote(binary), ...commands] : commands, REFUSED, 'Register it again.'),
  ];
  return `${lines.join('\n')}\n`;
}
