import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the tools that are no dependency of ours are kept, for all checkouts. */
export function cacheFolder(...names: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oma-triggers', ...names);
}

/** The path of a program in a conda-forge package, such as `zig=0.15.2`. It is installed when first needed. */
export function condaPackage(name: string, program: string, platform?: string): string {
  const prefix = cacheFolder([...name.split('='), platform].filter(Boolean).join('-'));
  const options = ['-yq', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  if (platform) options.push('--platform', platform);
  if (!existsSync(join(prefix, program)))
    execFileSync('micromamba', ['create', ...options, name], { stdio: 'inherit' });
  return join(prefix, program);
}
