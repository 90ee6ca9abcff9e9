/**
 * Our folder below Claude Code's config. Each build has a folder of its own, which never changes once it has
 * its name, so a running hook never sees the parts of two builds.
 */
import { t } from '@vscode/l10n';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import isOlder from 'semver/functions/lt';
import { FileError } from '../../core/errors';
import { LAUNCHER, launcherScript, TOOL_ENTRY, TOOL_ENTRY_SCRIPT } from '../../core/registration/launcher';
import { version } from '../../package.json';
import { statOf } from '../locations';
import { forShell, ownPath } from './paths';
import { readOwn, writePrivate } from './private-file';
import { digestOf, RECORD, type RegistrationRecord } from './record';

type Build = Pick<RegistrationRecord, 'version' | 'digest'>;
type Files = ReadonlyMap<string, string | undefined>;

const COPY_PREFIX = 'copy-';
const DRAFT_PREFIX = 'draft-';
const FRONT_FILES = ['package.json', 'cli.js', 'hook.js', LAUNCHER] as const;

const nameOf = (build: Build): string => `${COPY_PREFIX}${build.version}-${build.digest}`;
const namesIn = (folder: string): string[] =>
  statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
const digestOfFiles = (files: Files): string =>
  digestOf([...files].flatMap(([name, text]) => [name, text ?? '']));

function filesIn(folder: string): Map<string, string | undefined> {
  const below = (subfolder: string, extension: string): string[] =>
    namesIn(join(folder, subfolder))
      .filter((name) => name.endsWith(extension))
      .map((name) => `${subfolder}/${name}`);
  const chunks = namesIn(folder).filter((name) => /^hook-.*\.js$/.test(name));
  const names = ['hook.js', 'cli.js', TOOL_ENTRY, ...chunks, ...below('l10n', '.json')];
  return new Map(names.map((name) => [name, readOwn(join(folder, name))]));
}

const filesToCopy = (bundles: string): Files => filesIn(bundles).set(TOOL_ENTRY, TOOL_ENTRY_SCRIPT);

export function isIntact(build: Build): boolean {
  return digestOfFiles(filesIn(ownPath(nameOf(build)))) === build.digest;
}

export function isNewer(build: Build): boolean {
  return isOlder(version, build.version);
}

export function ownBuild(bundles: string): Build {
  return { version, digest: digestOfFiles(filesToCopy(bundles)) };
}

/** Copies the programs in `bundles`, unless a newer copy is in use. Nothing runs the copy yet. */
export function installCopy(bundles: string, current: Build | undefined): Build {
  if (current && isNewer(current) && isIntact(current))
    return { version: current.version, digest: current.digest };
  const files = filesToCopy(bundles);
  const build = { version, digest: digestOfFiles(files) };
  if (isIntact(build)) return build;
  mkdirSync(ownPath(), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(ownPath(DRAFT_PREFIX));
  try {
    for (const [name, text] of files) {
      if (text === undefined)
        throw new FileError(join(bundles, name), t('The file is missing. Install OMA Triggers again.'));
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writePrivate(join(draft, name), text);
    }
    // On a very slow disk, another registration may have taken the lock over and finished first.
    if (isIntact(build)) return build;
    rmSync(ownPath(nameOf(build)), { recursive: true, force: true });
    renameSync(draft, ownPath(nameOf(build)));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return build;
}

/** The files whose names never change, and which lead to the copy in use. */
export function frontFiles(record: RegistrationRecord): [path: string, text: string][] {
  const copy = nameOf(record);
  const texts = {
    // A package.json further up could make Node read our files as ES modules.
    'package.json': '{ "type": "commonjs" }\n',
    'cli.js': `require('./${copy}/cli.js');\n`,
    'hook.js': `require('./${copy}/hook.js');\n`,
    [LAUNCHER]: launcherScript(forShell(ownPath(copy)), record.runtimes),
  };
  return FRONT_FILES.map((name) => [ownPath(name), texts[name]]);
}

export function removeCopiesExcept(kept: readonly Build[]): void {
  for (const name of namesIn(ownPath())) {
    const isSpare = name.startsWith(COPY_PREFIX) && !kept.some((build) => nameOf(build) === name);
    if (isSpare) rmSync(ownPath(name), { recursive: true, force: true });
  }
}

/** Whatever else is in the folder is the user's, and keeps the folder there. */
export function removeOwnFiles(): void {
  for (const name of namesIn(ownPath())) {
    // A killed write leaves a file whose name starts like its target's.
    const isOwn = [RECORD, ...FRONT_FILES].some((own) => name === own || name.startsWith(`${own}.`));
    if (isOwn || name.startsWith(DRAFT_PREFIX)) rmSync(ownPath(name), { recursive: true, force: true });
  }
  removeCopiesExcept([]);
  try {
    rmdirSync(ownPath());
  } catch {
    // It is not empty, is a link that the user made, or was never there.
  }
}
