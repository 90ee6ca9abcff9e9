/** Programs that run other programs, by the way in which they are told what to run. */
const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

export const UNIX_SHELLS = /^(ba|da|z|k|mk|a|fi|c|tc)?sh$/;
export const POWERSHELLS = /^(pwsh|powershell)$/;

/** These join their arguments into a PowerShell or cmd script. */
export const WINDOWS_SCRIPT_TAKERS = setOf('pwsh powershell cmd invoke-expression start-process');
/** These do so for a Unix shell. */
export const SCRIPT_TAKERS = setOf(
  'eval trap ssh watch parallel tmux screen sg wsl concurrently hyperfine entr',
);

/** These take a script as the value of `-c` or `--command`, or env of `-S`. */
export const SCRIPT_OPTION_TAKERS = setOf(
  'su runuser env flock script npx npm pnpm mise nix-shell nodemon git',
);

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
