/** The machines that the hook is compiled for, named as Node names them. */
export const NATIVE_TARGETS = [
  'linux-x64',
  'linux-arm64',
  'darwin-x64',
  'darwin-arm64',
  'win32-x64',
] as const;

export const THIS_MACHINE = `${process.platform}-${process.arch}`;

/** Relative to the folder of `hook.js`, which the binary finds from there. The file may be absent. */
export function nativeHookPath(target: string = THIS_MACHINE): string {
  return `native/${target}/oma-hook${target.startsWith('win32') ? '.exe' : ''}`;
}
