import { format } from 'jsonc-parser';
import { languages, Range, TextEdit, type Disposable } from 'vscode';

/** Our JSON files have a language id of their own, to which VS Code's formatter does not answer. */
export function registerJsonFormatter(): Disposable {
  return languages.registerDocumentRangeFormattingEditProvider('oma-json', {
    provideDocumentRangeFormattingEdits(document, range, { tabSize, insertSpaces }) {
      const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
      const options = { tabSize, insertSpaces };
      return format(document.getText(), { offset: start, length: end - start }, options).map(
        ({ offset, length, content }) =>
          TextEdit.replace(
            new Range(document.positionAt(offset), document.positionAt(offset + length)),
            content,
          ),
      );
    },
  });
}
