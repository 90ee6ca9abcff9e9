import { t } from '@vscode/l10n';
import { parseYaml } from '../document/yaml';
import { appendItem } from '../edit/edit';
import { applyEdits, insertAt, type TextEdit } from '../edit/text-edit';
import { FileError } from '../errors';
import { TESTS_FILE } from '../project/file-kind';
import { renderBlockMember } from '../edit/render';
import { lineBreakOf } from '../text/lines';
import type { Span } from '../text/span';
import { readCases } from './cases';

export interface NewCase {
  readonly prompt: string;
  readonly expect: string | null;
}

export interface AppendedCase {
  readonly edits: readonly TextEdit[];
  /** The file after the edits, and the new case's place in it. */
  readonly text: string;
  readonly span: Span;
}

function editsFor(text: string, entry: object): TextEdit[] | undefined {
  const document = parseYaml(text);
  if (document.value !== null) return appendItem(document, ['cases'], entry);
  const lineBreak = lineBreakOf(text);
  const lead = text === '' || text.endsWith('\n') ? '' : lineBreak;
  return [insertAt(text.length, lead + renderBlockMember(document, 'cases', [entry], '') + lineBreak)];
}

/** Adds a case to the text of the tests file, which is empty for a new one. No other byte changes. */
export function appendCase(before: string, prompt: string, expect: string | null): AppendedCase {
  if (prompt.trim() === '') throw new FileError(TESTS_FILE, t('An empty prompt cannot be saved as a case.'));
  const edits = editsFor(before, { prompt, expect });
  const text = applyEdits(before, edits ?? []);
  const added = readCases({ path: TESTS_FILE, kind: 'tests', text }).cases.at(-1);
  if (!edits || added?.prompt !== prompt)
    throw new FileError(
      TESTS_FILE,
      t('No case can be added. The file must be valid YAML with a plain list under "cases:".'),
    );
  return { edits, text, span: added.at.span };
}

/** As `appendCase`, for many at once. The first proves that the list can be added to. */
export function withAddedCases(before: string, [first, ...rest]: readonly NewCase[]): string {
  if (!first) return before;
  const { text } = appendCase(before, first.prompt, first.expect);
  const document = parseYaml(text);
  return applyEdits(
    text,
    rest.flatMap((entry) => appendItem(document, ['cases'], entry)!),
  );
}
