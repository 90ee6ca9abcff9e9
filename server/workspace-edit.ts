import {
  CreateFile,
  Range,
  TextDocumentEdit,
  type ClientCapabilities,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { TextEdit } from '../core/edit/text-edit';
import { linkFault } from '../host/project-files';
import { IGNORE_FILE, IGNORE_FILE_TEXT, needsIgnoreFile } from '../host/project-files';
import type { Snapshot } from './workspace/snapshot';

function ignoreFileWith(snapshot: Snapshot, path: string): (CreateFile | TextDocumentEdit)[] {
  if (!needsIgnoreFile(snapshot.root, path)) return [];
  const uri = snapshot.uriOf(IGNORE_FILE);
  const text = { range: Range.create(0, 0, 0, 0), newText: IGNORE_FILE_TEXT };
  return [CreateFile.create(uri), TextDocumentEdit.create({ uri, version: null }, [text])];
}

/** Edits to one file, which is created if it is absent. `undefined` where the editor cannot do that. */
export function toWorkspaceEdit(
  { workspace }: ClientCapabilities,
  snapshot: Snapshot,
  path: string,
  edits: readonly TextEdit[],
): WorkspaceEdit | undefined {
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  const [uri, file] = [snapshot.uriOf(path), snapshot.project.files.get(path)];
  if (file ? file.unreadable : !resourceOperations?.includes('create')) return undefined;
  // The editor would create the file through a linked folder.
  if (!file && linkFault(snapshot.root, path)) return undefined;
  const changes = edits.map((edit) => ({ range: snapshot.rangeOf(path, edit), newText: edit.text }));
  if (file && !documentChanges) return { changes: { [uri]: changes } };
  // With the version, an editor refuses edits that were made for an older text.
  const change = TextDocumentEdit.create(
    { uri, version: snapshot.openDocument(path)?.version ?? null },
    changes,
  );
  if (file) return { documentChanges: [change] };
  return { documentChanges: [CreateFile.create(uri), change, ...ignoreFileWith(snapshot, path)] };
}
