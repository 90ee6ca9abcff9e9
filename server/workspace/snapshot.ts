import { resolve } from 'node:path';
import type { Location as LspLocation, Position, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { memoize } from '../../core/collections';
import type { Location, Project, SourceFile } from '../../core/project/project';
import { withOwnTables } from '../../core/tables/tables';
import type { Span } from '../../core/text/span';
import { uriOfPath } from './paths';

const linesOf = memoize((file: SourceFile) => TextDocument.create('', '', 0, file.text));

/** A project at one moment, with the means to turn its paths and offsets into the editor's terms. */
export class Snapshot {
  readonly uri: string;

  constructor(
    readonly root: string,
    readonly project: Project,
    private readonly open: ReadonlyMap<string, TextDocument>,
  ) {
    this.uri = uriOfPath(root);
  }

  /** For answers about what this user's hook does. */
  withOwnTables(): Snapshot {
    return new Snapshot(this.root, withOwnTables(this.project), this.open);
  }

  openDocument(path: string): TextDocument | undefined {
    return this.open.get(path);
  }

  /** An open file keeps the URI that the editor gave it, however that is spelt. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? uriOfPath(resolve(this.root, path));
  }

  offsetAt(path: string, position: Position): number {
    const { lines, skipped } = this.linesOf(path);
    return Math.max(0, lines.offsetAt(position) - skipped);
  }

  rangeOf(path: string, { start, end }: Span): Range {
    const { lines, skipped } = this.linesOf(path);
    return { start: lines.positionAt(start + skipped), end: lines.positionAt(end + skipped) };
  }

  locate(at: Location): LspLocation;
  locate(at: Location | undefined): LspLocation | undefined;
  locate(at: Location | undefined): LspLocation | undefined {
    return at && { uri: this.uriOf(at.file), range: this.rangeOf(at.file, at.span) };
  }

  /** `skipped` is 1 where the editor counts a BOM, which our offsets leave out. */
  private linesOf(path: string): { lines: TextDocument; skipped: number } {
    const [document, file] = [this.open.get(path), this.project.files.get(path)];
    if (document) return { lines: document, skipped: document.getText().startsWith('\ufeff') ? 1 : 0 };
    return { lines: file ? linesOf(file) : TextDocument.create('', '', 0, ''), skipped: 0 };
  }
}

/** A file, and the project around it. */
export interface Source {
  readonly snapshot: Snapshot;
  readonly file: SourceFile;
}
