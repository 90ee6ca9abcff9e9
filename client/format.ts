/** Our files have language ids of their own, to which other formatters do not answer. */
import { format as formatJson } from 'jsonc-parser';
import { Disposable, languages, Range, TextEdit, type TextDocument } from 'vscode';
import { formatYaml } from '../core/edit/format-yaml';
import { editBetween } from '../core/edit/text-edit';

function replace(document: TextDocument, start: number, end: number, text: string): TextEdit {
  return TextEdit.replace(new Range(document.positionAt(start), document.positionAt(end)), text);
}

export function registerFormatters(): Disposable {
  return Disposable.from(
    languages.registerDocumentRangeFormattingEditProvider('oma-json', {
      provideDocumentRangeFormattingEdits(document, range, { tabSize, insertSpaces }) {
        const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
        const options = { tabSize, insertSpaces };
        return formatJson(document.getText(), { offset: start, length: end - start }, options).map(
          ({ offset, length, content }) => replace(document, offset, offset + length, content),
        );
      },
    }),
    languages.registerDocumentFormattingEditProvider('oma-yaml', {
      async provideDocumentFormattingEdits(document, { tabSize }) {
        const before = document.getText();
        const { start, end, text } = editBetween(before, await formatYaml(before, tabSize));
        return [replace(document, start, end, text)];
      },
    }),
  );
}
