import {
  MarkdownString,
  Range,
  ThemeColor,
  window,
  type DecorationOptions,
  type Disposable,
  type TextEditor,
} from 'vscode';
import { markdownCode, markdownText } from '../../core/text/display';
import type { PromptSpan, PromptVerdict } from '../../server/protocol';

/** Marks, in a prompt, the words that won, the keywords that did not, and the text that was passed over. */
export class Highlights implements Disposable {
  private readonly won = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('diffEditor.insertedTextBackground'),
    outline: '1px solid',
    outlineColor: new ThemeColor('testing.iconPassed'),
    fontWeight: 'bold',
  });
  private readonly lost = window.createTextEditorDecorationType({ textDecoration: 'line-through' });
  private readonly ignored = window.createTextEditorDecorationType({ opacity: '0.55', fontStyle: 'italic' });

  paint(editor: TextEditor, verdicts: readonly PromptVerdict[]): void {
    const { document } = editor;
    const marks = (
      { name, reason }: PromptVerdict,
      ...spans: (PromptSpan | undefined)[]
    ): DecorationOptions[] =>
      spans
        .filter((span) => span !== undefined)
        .map(({ start, end }) => ({
          range: new Range(document.positionAt(start), document.positionAt(end)),
          hoverMessage: new MarkdownString(`${markdownCode(name)}: ${markdownText(reason)}`),
        }));
    const winner = verdicts.find(({ outcome }) => outcome === 'won');
    const won = winner ? marks(winner, winner.keywordSpan, winner.hintSpan) : [];
    const lost = verdicts
      .flatMap((verdict) => marks(verdict, verdict.keywordSpan))
      .filter(({ range }) => won.every((mark) => mark.range.intersection(range)?.isEmpty ?? true));
    const ignored = verdicts
      .flatMap((verdict) => marks(verdict, verdict.ignoredSpan))
      .map(({ range }) => range);
    editor.setDecorations(this.won, won);
    editor.setDecorations(this.lost, lost);
    editor.setDecorations(this.ignored, ignored);
  }

  dispose(): void {
    for (const type of [this.won, this.lost, this.ignored]) type.dispose();
  }
}
