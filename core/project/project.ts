import { groupBy, memoize } from '../collections';
import {
  keySpan,
  membersAlong,
  unreadableDocument,
  valueAt,
  valueSpan,
  type Document,
  type ValuePath,
} from '../document/document';
import { parseFrontMatter } from '../document/front-matter';
import { parseJson } from '../document/json';
import { parseJsonRevision } from '../document/json-revision';
import { parseYaml } from '../document/yaml';
import { lineColumns } from '../text/lines';
import type { Span } from '../text/span';
import type { FileKind } from './file-kind';

/** Immutable: what is derived from a file is cached by its identity. */
export interface SourceFile {
  /** From the project root, with `/` separators. */
  readonly path: string;
  readonly kind: FileKind;
  /** Without a BOM. */
  readonly text: string;
  /** Why the file could not be read. */
  readonly unreadable?: string;
  /** The user asked for this file by name, so it is taken to be ours whatever its shape. */
  readonly named?: boolean;
  /** An earlier state of the file. What an edit left alone is taken from there, and not parsed again. */
  readonly earlier?: Document;
}

/** Paths have `/` separators, and a folder's ends in one. What is absent or cannot be read is empty. */
export interface Disk {
  list(folder: string): readonly string[];
  read(path: string, kind: FileKind): SourceFile | undefined;
}

/** Where Claude Code keeps its files on one machine. Paths are absolute. */
export interface ClaudeSetup {
  readonly config: string;
  readonly project: string;
  readonly managedSettings: string;
  readonly disk: Disk;
}

/** The user's tables outside the project, with absolute paths. */
export interface OwnTables {
  /** The one for every project. */
  user(): SourceFile | undefined;
  /** In a linked git worktree, the main checkout's personal table. */
  inMainCheckout(): SourceFile | undefined;
}

/** What rules may ask about the machine. A git revision has none. */
export interface Machine {
  readonly root: string;
  readonly home: string;
  exists(absolutePath: string): boolean;
  /** Whether the file lacks its run bit. Never on Windows, which has none. */
  lacksRunBit?(absolutePath: string): boolean;
  /** Whether the file's `#!` line ends in CRLF. Never on Windows. */
  hasCrlfShebang?(absolutePath: string): boolean;
  readonly claude?: ClaudeSetup;
  readonly ownTables?: OwnTables;
}

/** An immutable snapshot of a project's files, from disk, an editor or a git revision. */
export interface Project {
  /** In path order. */
  readonly files: ReadonlyMap<string, SourceFile>;
  /** False where the user config drops the built-in triggers. */
  readonly defaults: boolean;
  readonly machine?: Machine;
  /** Where an editor has unsaved edits: the project as it is on disk, which is what the hook reads. */
  readonly saved?: Project;
  /** Compiled entries, by `entryName`, that git's history or the user shows to have lost their source. */
  readonly withdrawn?: ReadonlySet<string>;
}

export interface Location {
  readonly file: string;
  readonly span: Span;
  /** The value comes through a YAML alias or merge key, so the span is that of its nearest parent. */
  readonly inherited?: boolean;
}

/** Folder by folder, and the same in every locale. */
function comparePaths(a: string, b: string): number {
  const [left, right] = [a.replaceAll('/', '\0'), b.replaceAll('/', '\0')];
  return left < right ? -1 : left > right ? 1 : 0;
}

/** Of two files with one path, the later counts. */
export function createProject(files: Iterable<SourceFile>, settings: Omit<Project, 'files'>): Project {
  const sorted = [...files].sort((a, b) => comparePaths(a.path, b.path));
  return { ...settings, files: new Map(sorted.map((file) => [file.path, file])) };
}

export function withFiles(project: Project, files: Iterable<SourceFile>): Project {
  return createProject([...project.files.values(), ...files], project);
}

const filesByKind = memoize((project: Project) => groupBy(project.files.values(), (file) => file.kind));

export function filesOf(project: Project, ...kinds: FileKind[]): SourceFile[] {
  return kinds.flatMap((kind) => filesByKind(project).get(kind) ?? []);
}

export const documentOf = memoize(({ path, text, unreadable, earlier }: SourceFile): Document => {
  const format = path.endsWith('.json') ? 'json' : 'yaml';
  if (unreadable)
    return unreadableDocument(format, text, { span: { start: 0, end: 0 }, message: unreadable });
  if (format === 'json') return earlier ? parseJsonRevision(earlier, text) : parseJson(text);
  return path.endsWith('.md') ? parseFrontMatter(text) : parseYaml(text);
});

export function revisionOf(earlier: SourceFile, file: SourceFile): SourceFile {
  return file.path.endsWith('.json') ? { ...file, earlier: documentOf(earlier) } : file;
}

export const positionsOf = memoize((file: SourceFile) => lineColumns(file.text));

function locate(file: SourceFile, path: ValuePath, spanOf: typeof valueSpan): Location {
  const document = documentOf(file);
  const at = { file: file.path, span: spanOf(document, path) };
  const inherited =
    membersAlong(document, path).length < path.length && valueAt(document.value, path) !== undefined;
  return inherited ? { ...at, inherited } : at;
}

/** For what concerns a file as a whole. */
export function locateStart(file: string): Location {
  return { file, span: { start: 0, end: 0 } };
}

export function locateValue(file: SourceFile, path: ValuePath): Location {
  return locate(file, path, valueSpan);
}

export function locateKey(file: SourceFile, path: ValuePath): Location {
  return locate(file, path, keySpan);
}
