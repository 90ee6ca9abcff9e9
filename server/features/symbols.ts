import { SymbolKind, type DocumentSymbol, type DocumentSymbolParams } from 'vscode-languageserver';
import { locateField } from '../../core/tables/locate';
import { describeExpectation, readCases } from '../../core/routing-tests/cases';
import { printable, truncate } from '../../core/text/display';
import type { Span } from '../../core/text/span';
import { triggerName } from '../../core/triggers/trigger';
import type { Session } from '../session';
import { rowsOf } from '../trigger-at';
import type { Source } from '../workspace/snapshot';

interface Entry {
  readonly name: string;
  readonly detail: string;
  readonly span: Span;
}

function entriesOf(source: Source): Entry[] {
  if (source.file.kind === 'tests') {
    return readCases(source.file).cases.map(({ name, prompt, expected, at }) => ({
      name: name ?? prompt,
      detail: describeExpectation(expected),
      span: at.span,
    }));
  }
  return rowsOf(source).rows.map(({ trigger }) => ({
    name: triggerName(trigger),
    detail: trigger.keywords.join(', '),
    span: locateField(source.snapshot.project, trigger)!.span,
  }));
}

/** Users' text as one short line. Editors refuse a blank name. */
export function oneLine(text: string): string {
  return printable(truncate(text.replace(/\s+/g, ' ').trim(), 120)) || '?';
}

export function documentSymbols(
  { workspace }: Session,
  { textDocument }: DocumentSymbolParams,
): DocumentSymbol[] {
  const source = workspace.sourceAt(textDocument.uri);
  if (!source) return [];
  const kind = source.file.kind === 'tests' ? SymbolKind.Method : SymbolKind.Event;
  return entriesOf(source)
    .sort((a, b) => a.span.start - b.span.start)
    .map(({ name, detail, span }) => {
      const range = source.snapshot.rangeOf(source.file.path, span);
      return { name: oneLine(name), detail: oneLine(detail), kind, range, selectionRange: range };
    });
}
