import { join } from 'node:path';
import type { Position } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { fileKindOf } from '../../core/project/file-kind';
import { projectPath } from '../../host/load-project';
import { findRoot, statOf } from '../../host/locations';
import { discoverProject, rootOfFile } from './layout';
import { identityOf, innermost, pathOfUri } from './paths';
import { ProjectFolder } from './project-folder';
import type { Snapshot, Source } from './snapshot';
import { isUserConfig, userConfigSource } from './user-config';

interface Cursor extends Source {
  readonly offset: number;
}

interface Home {
  readonly folder: ProjectFolder;
  readonly path: string;
}

/** Whether a file could be ours, before its project is known. */
export function couldBeOurs(path: string): boolean {
  const tail = path.split(/[\\/]/);
  return fileKindOf(tail.join('/')) !== undefined || fileKindOf(tail.slice(-2).join('/')) !== undefined;
}

/** The projects of the workspace folders and of the open files. Changes are noted at once, and read when needed. */
export class Workspace {
  /** Called after anything that may change a snapshot. */
  onChange = (): void => {};

  /** Git runs only in a workspace that the user trusts. */
  trusted = false;

  private workspaceFolders: readonly string[] = [];
  private defaults = true;
  /** By the identity of their roots. */
  private projects = new Map<string, ProjectFolder>();
  private readonly documents = new Map<string, TextDocument>();
  private userConfig?: TextDocument;
  private homes = new Map<string, Home>();
  private readonly nestedRoots = new WeakMap<ProjectFolder, readonly string[]>();
  private arranged = false;

  get folders(): readonly string[] {
    return this.workspaceFolders;
  }

  setFolders(folders: readonly string[]): void {
    this.workspaceFolders = folders;
    this.scanAgain(this.projects.values());
  }

  trust(): void {
    this.trusted = true;
    this.scanAgain(this.projects.values());
  }

  setDefaults(defaults: boolean): void {
    if (defaults === this.defaults) return;
    this.defaults = defaults;
    this.onChange();
  }

  /** For a document that was opened or edited. */
  update(document: TextDocument): void {
    const path = pathOfUri(document.uri) ?? '';
    if (isUserConfig(path)) this.userConfig = document;
    if (!couldBeOurs(path)) return;
    if (this.documents.get(document.uri) !== document) this.arranged = false;
    this.documents.set(document.uri, document);
    this.homes.get(document.uri)?.folder.edited();
    this.onChange();
  }

  close(uri: string): void {
    if (uri === this.userConfig?.uri) this.userConfig = undefined;
    this.saved(uri);
    if (!this.documents.delete(uri)) return;
    this.arranged = false;
    this.onChange();
  }

  /** Does not wait for a watcher, which may be late or absent. */
  saved(uri: string): void {
    const home = this.homes.get(uri);
    if (!home) return;
    if (home.folder.has(home.path)) home.folder.reload(home.path);
    else this.scanAgain([home.folder]);
    this.onChange();
  }

  scanAgain(folders: Iterable<ProjectFolder>): void {
    for (const folder of folders) this.nestedRoots.delete(folder);
    this.arranged = false;
    this.onChange();
  }

  projectFolders(): ProjectFolder[] {
    if (!this.arranged) this.arrange();
    return [...this.projects.values()];
  }

  snapshots(): Snapshot[] {
    return this.projectFolders().map((folder) => folder.snapshot(this.defaults));
  }

  /** The project of a file or folder. Without a URI, the first one. */
  snapshotFor(uri: string | undefined): Snapshot | undefined {
    const folders = this.projectFolders();
    const path = uri === undefined ? undefined : pathOfUri(uri);
    if (path === undefined) return folders[0]?.snapshot(this.defaults);
    const root = statOf(path)?.isDirectory() ? findRoot(path) : rootOfFile(path, this.workspaceFolders);
    const holder = innermost(
      folders.map((folder) => folder.root),
      path,
    );
    const folder =
      this.homes.get(uri!)?.folder ??
      this.projects.get(identityOf(root)) ??
      folders.find((candidate) => candidate.root === holder);
    return folder?.snapshot(this.defaults);
  }

  /** `undefined` for a file that is not ours. */
  sourceAt(uri: string): Source | undefined {
    if (uri === this.userConfig?.uri) return userConfigSource(this.userConfig);
    const absolutePath = pathOfUri(uri);
    if (absolutePath === undefined || !couldBeOurs(absolutePath)) return undefined;
    this.projectFolders();
    const home = this.homes.get(uri) ?? this.savedHomeOf(absolutePath);
    const snapshot = home?.folder.snapshot(this.defaults);
    const file = snapshot?.project.files.get(home!.path);
    return snapshot && file && { snapshot, file };
  }

  cursorAt(uri: string, position: Position): Cursor | undefined {
    const source = this.sourceAt(uri);
    return source && { ...source, offset: source.snapshot.offsetAt(source.file.path, position) };
  }

  /** Findings are shown for open files and those of the workspace, not for the rest of a larger repository. */
  shows(snapshot: Snapshot, path: string): boolean {
    return Boolean(
      snapshot.openDocument(path) ?? innermost(this.workspaceFolders, join(snapshot.root, path)),
    );
  }

  private savedHomeOf(absolutePath: string): Home | undefined {
    return [...this.projects.values()]
      .map((folder) => ({ folder, path: projectPath(folder.root, absolutePath) }))
      .find(({ folder, path }) => folder.has(path));
  }

  /** Works out which projects there are and where each open document belongs, scanning only those that need it. */
  private arrange(): void {
    const known = this.projects;
    this.projects = new Map();
    for (const folder of this.workspaceFolders) this.include(findRoot(folder), known);

    this.homes = new Map();
    for (const uri of this.documents.keys()) {
      const absolutePath = pathOfUri(uri)!;
      const root = rootOfFile(absolutePath, this.workspaceFolders);
      const [home, path] = [this.savedHomeOf(absolutePath), projectPath(root, absolutePath)];
      if (home ?? fileKindOf(path)) this.homes.set(uri, home ?? { folder: this.include(root, known), path });
    }
    for (const folder of this.projects.values()) {
      const own = [...this.homes].filter(([, home]) => home.folder === folder);
      folder.setOpenDocuments(new Map(own.map(([uri, { path }]) => [path, this.documents.get(uri)!])));
    }
    this.arranged = true;
  }

  private include(root: string, known: ReadonlyMap<string, ProjectFolder>): ProjectFolder {
    const identity = identityOf(root);
    if (this.projects.has(identity)) return this.projects.get(identity)!;
    const folder = known.get(identity) ?? new ProjectFolder(root);
    this.projects.set(identity, folder);
    if (!this.nestedRoots.has(folder)) {
      const { paths, nestedRoots } = discoverProject(folder.root, this.workspaceFolders, !this.trusted);
      folder.load(paths);
      this.nestedRoots.set(folder, nestedRoots);
    }
    for (const nested of this.nestedRoots.get(folder)!) this.include(nested, known);
    return folder;
  }
}
