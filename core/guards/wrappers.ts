/** Programs that run other programs, by the way in which they are told what to run. */
import type { Shell } from './words';

const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));
const each = <Value>(names: string, value: Value): [string, Value][] =>
  [...setOf(names)].map((name) => [name, value]);

export const UNIX_SHELLS = /^(ba|da|z|k|mk|a|fi|c|tc)?sh$/;
export const POWERSHELLS = /^(pwsh|powershell)$/;

/** These join their arguments into a script. cmd's is near enough to PowerShell's. */
export const SHELL_OF_SCRIPT_TAKER = new Map<string, Shell>([
  ...each('eval trap ssh watch parallel tmux screen sg wsl concurrently hyperfine entr', 'bash' as const),
  ...each('pwsh powershell cmd invoke-expression start-process', 'powershell' as const),
]);

interface ScriptOption {
  /** Finds the option, alone or last in a bundle, and captures any value that is attached to it. */
  readonly option: RegExp;
  /** After more operands than this, options belong to the wrapped program. */
  readonly mostOperands: number;
  readonly subcommand?: RegExp;
}

const COMMAND_OPTION = /^(?:-[a-zA-Z]*?c|--(?:(?:session-)?command|call|run|exec)(?:=|$))([^]*)/;

/** These take a script as the value of an option. */
export const SCRIPT_OPTIONS = new Map<string, ScriptOption>([
  ...each('su runuser flock script npm pnpm mise nix-shell nodemon', {
    option: COMMAND_OPTION,
    mostOperands: 2,
  }),
  ['npx', { option: COMMAND_OPTION, mostOperands: 0 }],
  ['env', { option: /^(?:-[iv0]*S|--s[a-z-]*=?)([^]*)/, mostOperands: 0 }],
  [
    'git',
    {
      option: /^(?:-[a-z]*?x|--exec(?:=|$)|foreach$|--recursive$)([^]*)/,
      mostOperands: Infinity,
      subcommand: /^(rebase|submodule)$/,
    },
  ],
]);

/** These run some of their arguments as a command. Which ones differs, so each is tried as its start. */
export const WRAPPERS = setOf(`
  sudo gsudo doas pkexec run0 su runuser gosu su-exec setpriv fakeroot env command builtin exec source . busybox
  time timeout gtimeout nice ionice chrt taskset numactl prlimit nohup setsid stdbuf unbuffer chronic caffeinate arch
  flock chroot unshare nsenter systemd-run firejail bwrap sandbox-exec strace ltrace valgrind script winpty xvfb-run
  xargs sshpass proxychains proxychains4 torsocks npx bunx pnpx uvx corepack aws-vault dotenv cross-env env-cmd at batch
`);

/** These do so after one of `RUN_WORDS`. */
export const RUNNERS = setOf(`
  find fd docker docker-compose podman nerdctl kubectl oc npm pnpm yarn bun uv poetry pipenv pipx pdm hatch pixi conda
  mamba micromamba bundle mise asdf direnv devbox pyenv rbenv nvm fnm volta rustup op doppler infisical
`);
export const RUN_WORDS = /^(-exec|-execdir|-ok|-okdir|-x|-X|--exec|--exec-batch|exec|run|dlx|x)$/;

/** These take words as text, so `echo git push` runs nothing. Of any program that is not listed here, that is unknown. */
export const TEXT_TAKERS = setOf(`
  echo printf grep egrep fgrep rg ag sed awk cat ls man tldr help which type command test [ touch mkdir
  write-host write-output select-string get-help get-command
`);
