import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../scripts/cache-folder';

function versionIn(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest)
    ? (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version
    : undefined;
}

/**
 * The folder of an npm package that we compare with or test against. It is no dependency of ours,
 * so it is installed into the cache folder when first needed, without running its scripts.
 */
export function installPeer(name: string, version: string, cacheName = name): string {
  const prefix = cacheFolder(cacheName);
  const folder = join(prefix, 'node_modules', name);
  if (versionIn(folder) !== version) {
    const options = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
    // Stdout is for the table of results.
    execFileSync('npm', ['install', ...options, `${name}@${version}`], { stdio: ['ignore', 2, 2] });
  }
  return folder;
}
