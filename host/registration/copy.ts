/**
 * Our folder below Claude Code's config. Each build has a folder of its own, which never changes once it has
 * its name, so a running hook never sees the files of two builds.
 */
import { t } from '@vscode/l10n';
import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import isOlder from 'semver/functions/lt';
import { FileError } from '../../core/errors';
import { CLAIMS, LAUNCHER } from '../../core/registration/files';
import { launcherScript } from '../../core/registration/launcher';
import { version } from '../../package.json';
import { statOf } from '../locations';
import { nativeHookPath } from '../native-hook';
import { renameWithRetries } from '../write-text';
import { forShell, ownPath } from './paths';
import { readOwnBytes, writePrivate } from './private-file';
import type { RegistrationRecord } from './record';

export type Build = Pick<RegistrationRecord, 'version' | 'digest'>;
type Files = ReadonlyMap<string, Buffer | undefined>;

const COPY_PREFIX = 'copy-';
const DRAFT_PREFIX = 'draft-';
const FRONT_FILES = ['package.json', 'cli.js', 'hook.js', LAUNCHER] as const;

const nameOf = (build: Build): string => `${COPY_PREFIX}${build.version}-${build.digest}`;
const namesIn = (folder: string): string[] =>
  statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : [];

export const copyPath = (build: Build, name = ''): string => ownPath(nameOf(build), name);

/** The hook and the CLI among the built programs, but for the native hooks. */
export function programFiles(bundles: string): string[] {
  const chunks = namesIn(bundles).filter((name) => /^hook-.*\.js$/.test(name));
  const languages = namesIn(join(bundles, 'l10n')).filter((name) => name.endsWith('.json'));
  return ['hook.js', 'cli.js', ...chunks, ...languages.map((name) => `l10n/${name}`)];
}

function filesIn(folder: string): Files {
  const binary = statOf(join(folder, nativeHookPath())) ? [nativeHookPath()] : [];
  return new Map(
    [...programFiles(folder), ...binary].map((name) => [name, readOwnBytes(join(folder, name))]),
  );
}

function digestOfFiles(files: Files): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of files) hash.update(`${name} ${bytes?.length}\n`).update(bytes ?? '');
  return hash.digest('hex').slice(0, 12);
}

function isIntact(build: Build): boolean {
  return digestOfFiles(filesIn(copyPath(build))) === build.digest;
}

/** A record of format 1 has a digest that we cannot compute, so its copy only has to exist. */
export function isWhole(record: RegistrationRecord): boolean {
  return record.format === 1 ? statOf(copyPath(record)) !== undefined : isIntact(record);
}

export function isNewer(build: Build): boolean {
  return isOlder(version, build.version);
}

/** Whether registering would copy the programs in `bundles` in its place. */
export function isOutdated(build: Build, bundles: string): boolean {
  return !isNewer(build) && (build.version !== version || build.digest !== digestOfFiles(filesIn(bundles)));
}

/** Copies the programs in `bundles`, unless a newer copy is in use. Nothing runs the copy yet. */
export function installCopy(bundles: string, current: Build | undefined): Build {
  if (current && isNewer(current) && isIntact(current))
    return { version: current.version, digest: current.digest };
  const files = filesIn(bundles);
  const build = { version, digest: digestOfFiles(files) };
  if (isIntact(build)) return build;
  mkdirSync(ownPath(), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(ownPath(DRAFT_PREFIX));
  try {
    for (const [name, bytes] of files) {
      if (bytes === undefined)
        throw new FileError(join(bundles, name), t('The file is missing. Install OMA Triggers again.'));
      writePrivate(join(draft, name), bytes);
    }
    // On a very slow disk, another registration may have taken the lock over and finished first.
    if (isIntact(build)) return build;
    rmSync(copyPath(build), { recursive: true, force: true });
    renameWithRetries(draft, copyPath(build));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return build;
}

/** The copy's native hook, if it has one, with the run bit that a package or a backup may have lost. */
export function runnableBinary(build: Build): string | undefined {
  const path = copyPath(build, nativeHookPath());
  if (!statOf(path)) return undefined;
  chmodSync(path, 0o700);
  return path;
}

/** The files whose names never change, and which lead to the copy in use. */
export function frontFiles(
  record: RegistrationRecord,
): [path: string, content: string | Buffer, mode?: number][] {
  const copy = nameOf(record);
  const binary = record.native ? copyPath(record, nativeHookPath()) : undefined;
  const texts = {
    // A package.json further up could make Node read our files as ES modules.
    'package.json': '{ "type": "commonjs" }\n',
    'cli.js': `require('./${copy}/cli.js');\n`,
    'hook.js': `require('./${copy}/hook.js');\n`,
    [LAUNCHER]: launcherScript(
      forShell(copyPath(record, 'hook.js')),
      binary && forShell(binary),
      record.runtimes,
    ),
  };
  const files: ReturnType<typeof frontFiles> = FRONT_FILES.map((name) => [ownPath(name), texts[name]]);
  // An entry that needs no shell names the binary itself.
  const bytes = record.direct && binary && readOwnBytes(binary);
  return bytes ? [...files, [ownPath(nativeHookPath()), bytes, 0o700]] : files;
}

export function removeCopiesExcept(kept: readonly Build[]): void {
  for (const name of namesIn(ownPath())) {
    const isSpare = name.startsWith(COPY_PREFIX) && !kept.some((build) => nameOf(build) === name);
    if (isSpare) rmSync(ownPath(name), { recursive: true, force: true });
  }
}

/** Removes only our files. The folder stays if the user has files in it, such as their own table. */
export function removeOwnFiles(): void {
  for (const name of namesIn(ownPath())) {
    // A killed write leaves a file whose name starts like its target's.
    const isFront = FRONT_FILES.some((own) => name === own || name.startsWith(`${own}.`));
    if (isFront || name.startsWith(DRAFT_PREFIX) || [CLAIMS, 'native'].includes(name))
      rmSync(ownPath(name), { recursive: true, force: true });
  }
  removeCopiesExcept([]);
  try {
    rmdirSync(ownPath());
  } catch {
    // It is not empty, is a link that the user made, or was never there.
  }
}
