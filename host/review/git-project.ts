/** A project as git sees it: at a revision, or as the working tree would be committed. Nothing is checked out. */
import { t } from '@vscode/l10n';
import { lstatSync, readlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { MAX_FILE_BYTES } from '../../core/limits';
import { discover } from '../../core/project/discover';
import {
  fileKindOf,
  PERSONAL_TABLE,
  PROJECT_CONFIG,
  PROJECT_TABLE,
  type FileKind,
} from '../../core/project/file-kind';
import { linkRefusal } from '../../core/project/links';
import { below, listedTree, resolveLinks } from '../../core/project/listed-tree';
import { createProject, type Project, type SourceFile } from '../../core/project/project';
import { loadFile } from '../load-project';
import { statOf } from '../locations';
import { decodeText, describeFileFailure, tooLargeMessage } from '../read-text';
import { loadUserConfig } from '../user-config';
import { askGit, gitRecords, readBlobs } from './git';
import type { Revision } from './revisions';

interface Entry {
  /** Without one, the file is read from disk. A submodule is one entry, whose inside is not listed. */
  readonly blob?: string;
  readonly link?: string;
  readonly hasRunBit?: boolean;
}

export type Listing = ReadonlyMap<string, Entry>;

const LINK_MODE = '120000';
const PROGRAM_MODE = '100755';
const SUBMODULE_MODE = '160000';
/** Personal files, which count only if git tracks them. */
const PRIVATE = /(^|\/)(\.omao\/triggers|\.claude\/settings)\.local\.json$/;

function contentOf(bytes: Buffer): Pick<SourceFile, 'text' | 'unreadable'> {
  if (bytes.length > MAX_FILE_BYTES) return { text: '', unreadable: tooLargeMessage() };
  try {
    return { text: decodeText(bytes) };
  } catch (error) {
    return { text: '', unreadable: describeFileFailure(error) };
  }
}

/** For these kinds, a link whose target git does not hold is a fault, as a broken link is on disk. */
const NEEDED: readonly FileKind[] = ['table', 'config', 'plugin-source'];

interface FoundFile {
  readonly path: string;
  /** Where its links lead, and what is there. */
  readonly target?: string;
  readonly entry?: Entry;
}

function findFiles(listing: Listing): FoundFile[] {
  return discover(listedTree(listing)).paths.map((path) => {
    const target = resolveLinks(listing, path);
    return { path, target, entry: listing.get(target ?? '') };
  });
}

/** The project in each folder of the listing. The texts of `open` stand in for those on disk, in the root's own. */
export function projectsOf(
  root: string,
  listing: Listing,
  folders: readonly string[],
  open?: Project,
): Project[] {
  const found = folders.map((folder) => findFiles(below(listing, folder)));
  const blobs = readBlobs(
    root,
    found.flat().flatMap(({ entry }) => entry?.blob ?? []),
  );

  function read(folder: string, { path, target, entry }: FoundFile): SourceFile | undefined {
    const kind = fileKindOf(path)!;
    const refusal = linkRefusal(path, target, kind === 'unread-folder');
    if (refusal !== undefined) return { path, kind, text: '', unreadable: refusal };
    if (entry?.blob !== undefined) return { path, kind, ...contentOf(blobs.get(entry.blob)!) };
    if (entry) return (folder === '' && open?.files.get(path)) || loadFile(join(root, folder), path);
    const unreadable = t('It links to something that is not among the files of the project.');
    return NEEDED.includes(kind) ? { path, kind, text: '', unreadable } : undefined;
  }

  const { defaults } = loadUserConfig();
  return folders.map((folder, index) =>
    createProject(
      found[index]!.flatMap((file) => read(folder, file) ?? []),
      { defaults },
    ),
  );
}

function storedEntries(
  root: string,
  stored: readonly { mode: string; blob: string; path: string }[],
): Map<string, Entry> {
  const links = readBlobs(
    root,
    stored.filter(({ mode }) => mode === LINK_MODE).map(({ blob }) => blob),
  );
  return new Map(
    stored.map(({ mode, blob, path }): [string, Entry] => {
      if (mode === LINK_MODE) return [path, { link: links.get(blob)!.toString() }];
      return [path, mode === SUBMODULE_MODE ? {} : { blob, hasRunBit: mode === PROGRAM_MODE }];
    }),
  );
}

function splitRecord(record: string): { fields: string[]; path: string } {
  const tab = record.indexOf('\t');
  return { fields: record.slice(0, tab).split(' '), path: record.slice(tab + 1) };
}

export function listRevision(root: string, { id }: Revision): Listing {
  const records = id === undefined ? [] : gitRecords(root, 'ls-tree', '-r', '-z', id).map(splitRecord);
  const stored = records.map(({ fields, path }) => ({ mode: fields[0]!, blob: fields[2]!, path }));
  return storedEntries(root, stored);
}

export function loadRevision(root: string, revision: Revision): Project {
  return projectsOf(root, listRevision(root, revision), [''])[0]!;
}

/** `undefined` for a file that was deleted. */
function entryOnDisk(path: string): Entry | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? { link: readlinkSync(path).replaceAll(sep, '/') } : {};
  } catch {
    return undefined;
  }
}

/** Tracked and new files, without ignored and private ones. */
export function listWorkingTree(root: string): Listing {
  const listing = new Map<string, Entry>();
  const sparse = [];
  for (const record of gitRecords(
    root,
    'ls-files',
    '-z',
    '-t',
    '--stage',
    '--others',
    '--exclude-standard',
  )) {
    const isNew = record.startsWith('? ');
    const { fields, path } = isNew ? { fields: [], path: record.slice(2) } : splitRecord(record);
    const [tag, mode, blob] = fields;
    // Git lists another repository as a folder.
    if (path.endsWith('/') || (isNew && PRIVATE.test(path))) continue;
    const matters = isNew || mode === LINK_MODE || fileKindOf(path);
    const entry = matters ? entryOnDisk(join(root, path)) : {};
    if (entry) listing.set(path, entry);
    // A sparse checkout leaves out files that nobody has deleted.
    else if (tag === 'S') sparse.push({ mode: mode!, blob: blob!, path });
  }
  // Git lists no pipe and no empty folder, but the hook fails on one.
  for (const path of [PROJECT_TABLE, PROJECT_CONFIG])
    if (!listing.has(path) && statOf(join(root, path))?.isFile() === false) listing.set(path, {});
  return new Map([...listing, ...storedEntries(root, sparse)]);
}

/** Files that a sparse checkout leaves out, and submodules that were never fetched. */
export function notCheckedOut(root: string): string[] {
  const records = askGit(root, 'ls-files', '-z', '-t', '--stage')?.split('\0') ?? [];
  return records.map(splitRecord).flatMap(({ fields: [tag, mode], path }) => {
    if (mode === SUBMODULE_MODE) return statOf(join(root, path, '.git')) ? [] : path;
    return tag === 'S' && fileKindOf(path) ? path : [];
  });
}

/** Runs git only if there are personal triggers to ask about. */
export function tracksPersonalTable(root: string, project: Project): boolean {
  return project.files.has(PERSONAL_TABLE) && Boolean(askGit(root, 'ls-files', '--', PERSONAL_TABLE));
}
