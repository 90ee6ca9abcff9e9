import type { TextDocument } from 'vscode-languageserver-textdocument';
import { MAX_FILE_BYTES } from '../../core/limits';
import { fileKindOf, type FileKind } from '../../core/project/file-kind';
import {
  createProject,
  revisionOf,
  type Machine,
  type Project,
  type SourceFile,
} from '../../core/project/project';
import { loadFile } from '../../host/load-project';
import { statOf } from '../../host/locations';
import { machineAt } from '../../host/machine';
import { tooLargeMessage } from '../../host/read-text';
import { Snapshot } from './snapshot';

function isSame(a: SourceFile | undefined, b: SourceFile | undefined): boolean {
  return a?.text === b?.text && a?.unreadable === b?.unreadable;
}

function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.ctimeMs} ${stats.size}` : '';
}

export function fileOfDocument(path: string, kind: FileKind, document: TextDocument): SourceFile {
  const text = document.getText().replace(/^\ufeff/, '');
  const isTooLarge = Buffer.byteLength(text) > MAX_FILE_BYTES;
  return isTooLarge ? { path, kind, text: '', unreadable: tooLargeMessage() } : { path, kind, text };
}

/** An open file's text when it last had no edits. The protocol does not say whether a tab is edited. */
const cleanTexts = new WeakMap<TextDocument, string>();

export function markUnedited(document: TextDocument): void {
  cleanTexts.set(document, document.getText());
}

/** One project as it changes: its files on disk, under the editor's unsaved ones. */
export class ProjectFolder {
  /** By path from the root. */
  private readonly saved = new Map<string, SourceFile>();
  private open = new Map<string, TextDocument>();
  /** The other paths that rules have looked at, such as hooks' scripts and installed plugins, each with its stamp. */
  private readonly probed = new Map<string, string>();
  private machine: Machine;
  private last?: Snapshot;
  private stale = true;
  /** The project without the editor's edits. */
  private onDisk?: Project;

  constructor(readonly root: string) {
    this.machine = this.newMachine();
  }

  private newMachine(): Machine {
    this.probed.clear();
    return machineAt(this.root, (path) => this.probed.has(path) || this.probed.set(path, stampOf(path)));
  }

  get paths(): Iterable<string> {
    return this.saved.keys();
  }

  /** Open files that discovery passed over, such as ignored ones, or that are not on disk. */
  get strayPaths(): string[] {
    return [...this.open.keys()].filter((path) => !this.saved.has(path));
  }

  has(path: string): boolean {
    return this.saved.has(path);
  }

  /** Reads these files afresh, and forgets the others. */
  load(paths: readonly string[]): void {
    const wanted = new Set(paths);
    for (const path of this.saved.keys()) if (!wanted.has(path)) this.store(path, undefined);
    for (const path of wanted) this.reload(path);
    if (this.strayPaths.length > 0) this.stale = true;
    this.probeAgain();
  }

  reload(path: string): void {
    this.store(path, loadFile(this.root, path));
  }

  private store(path: string, file: SourceFile | undefined): void {
    if (isSame(file, this.saved.get(path))) return;
    if (file) this.saved.set(path, file);
    else this.saved.delete(path);
    this.onDisk = undefined;
    this.stale = true;
  }

  /** Whether anything that was looked at has changed. */
  probeAgain(): boolean {
    if ([...this.probed].every(([path, stamp]) => stamp === stampOf(path))) return false;
    this.machine = this.newMachine();
    this.onDisk = undefined;
    this.stale = true;
    return true;
  }

  setOpenDocuments(documents: Map<string, TextDocument>): void {
    const isUnchanged =
      documents.size === this.open.size && [...documents].every(([path, one]) => this.open.get(path) === one);
    if (isUnchanged) return;
    this.open = documents;
    this.stale = true;
  }

  edited(): void {
    this.stale = true;
  }

  /** The same object until something changes. */
  snapshot(defaults: boolean): Snapshot {
    if (!this.last || this.stale || this.last.project.defaults !== defaults) {
      this.last = new Snapshot(this.root, this.currentProject(defaults), this.open);
      this.stale = false;
    }
    return this.last;
  }

  /** Files that did not change keep their identity, and with it all that was worked out from them. */
  private currentProject(defaults: boolean): Project {
    const before = this.last?.project;
    const files = [...new Set([...this.saved.keys(), ...this.open.keys()])].flatMap((path) => {
      const [file, earlier] = [this.currentFile(path), before?.files.get(path)];
      if (!file) return [];
      if (!earlier) return file;
      return isSame(file, earlier) ? earlier : revisionOf(earlier, file);
    });
    const settings = { defaults, machine: this.machine };
    const isEdited = files.some((file) => !isSame(file, this.saved.get(file.path)));
    if (this.onDisk?.defaults !== defaults) this.onDisk = createProject(this.saved.values(), settings);
    const saved = isEdited ? this.onDisk : undefined;
    const isUnchanged =
      before?.defaults === defaults &&
      before.machine === this.machine &&
      before.saved === saved &&
      before.files.size === files.length &&
      files.every((file) => before.files.get(file.path) === file);
    return isUnchanged ? before : createProject(files, { ...settings, saved });
  }

  /** An editor keeps the tab of a file that is gone. It counts only if it has edits, which may yet be saved. */
  private currentFile(path: string): SourceFile | undefined {
    const [saved, document] = [this.saved.get(path), this.open.get(path)];
    // An editor opens files that the hook cannot read, such as UTF-16 ones. That must stay visible.
    if (!document || saved?.unreadable) return saved;
    const [file, onDisk] = [
      fileOfDocument(path, fileKindOf(path)!, document),
      saved ?? loadFile(this.root, path),
    ];
    if (isSame(file, onDisk)) markUnedited(document);
    return !onDisk && cleanTexts.get(document) === document.getText() ? undefined : file;
  }
}
