/** The C compiler and the engine's source. Each is fetched into the cache folder when first needed. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { cacheFolder, condaPackage } from '../cache-folder';

export const ZIG_VERSION = '0.15.2';
export const QUICKJS_VERSION = '2025.04.26';
const QUICKJS_SHA256 = 'ec81da5b3249ed648dbc7df4a1654988910e66a118d9b71cb63534216efcfbbe';
const QUICKJS_ARCHIVE = `quickjs_${QUICKJS_VERSION}.orig.tar.xz`;
const DEBIAN_SUITE = 'trixie';

export function run(program: string, args: readonly string[], cwd?: string): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Fills `folder` unless it exists. An interrupted build leaves no half-filled one. */
export function filledOnce(folder: string, fill: (draft: string) => void): string {
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.`);
  try {
    fill(draft);
    chmodSync(draft, 0o755);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

export const zig = (): string => condaPackage(`zig=${ZIG_VERSION}`, 'bin/zig');

/** From this machine's Debian mirror, with package lists of its own, so that it needs no root. */
function download(archive: string): void {
  const mirror = run('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'])
    .split('\n')
    .find((address) => address.endsWith('/debian/'));
  if (!mirror) throw new Error(`apt has no Debian mirror. Save Debian's ${QUICKJS_ARCHIVE} as ${archive}.`);
  const scratch = mkdtempSync(`${archive}.`);
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  const keys = '/usr/share/keyrings/debian-archive-keyring.gpg';
  writeFileSync(join(scratch, 'source.list'), `deb-src [signed-by=${keys}] ${mirror} ${DEBIAN_SUITE} main\n`);
  mkdirSync(join(scratch, 'lists'));
  const options = [
    `Dir::Etc::SourceList=${scratch}/source.list`,
    'Dir::Etc::SourceParts=/dev/null',
    `Dir::State::Lists=${scratch}/lists`,
    `Dir::Cache=${scratch}`,
    `APT::Sandbox::User=${userInfo().username}`,
  ].flatMap((option) => ['-o', option]);
  run('apt-get', [...options, '-qq', 'update']);
  run('apt-get', [...options, '-qq', 'source', '--download-only', 'quickjs'], scratch);
  copyFileSync(join(scratch, QUICKJS_ARCHIVE), archive);
}

export function engineSource(): string {
  return filledOnce(cacheFolder(`quickjs-${QUICKJS_VERSION}`), (draft) => {
    const archive = cacheFolder(QUICKJS_ARCHIVE);
    if (!existsSync(archive)) download(archive);
    const found = createHash('sha256').update(readFileSync(archive)).digest('hex');
    if (found !== QUICKJS_SHA256)
      throw new Error(`${archive} has the SHA-256 ${found}, not ${QUICKJS_SHA256}. Delete it and try again.`);
    run('tar', ['-xf', archive, '--strip-components=1'], draft);
  });
}
