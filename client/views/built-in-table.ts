import { Uri, workspace, type Disposable } from 'vscode';
import { builtInDocument } from '../../core/triggers/built-in-file';
import { BUILT_IN_URI } from '../../server/protocol';

export function provideBuiltInTable(): Disposable {
  return workspace.registerTextDocumentContentProvider(Uri.parse(BUILT_IN_URI).scheme, {
    provideTextDocumentContent: () => builtInDocument().text,
  });
}
