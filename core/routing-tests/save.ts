import { t } from '@vscode/l10n';
import { pathAt, valueSpan } from '../document/document';
import { parseYaml } from '../document/yaml';
import { setValue } from '../edit/edit';
import { applyEdits } from '../edit/text-edit';
import { FileError } from '../errors';
import { TESTS_FILE } from '../project/file-kind';
import { composed } from '../text/fold';
import { appendCase, type AppendedCase } from './append';
import { readCases, type RoutingCase } from './cases';

const canonical = (prompt: string): string => composed(prompt).replaceAll('\r\n', '\n').trimEnd();

/** The cases that expect a command, or none, of this prompt. */
export function casesFor(text: string, prompt: string): (RoutingCase & { expect: string | null })[] {
  return readCases({ path: TESTS_FILE, kind: 'tests', text }).cases.flatMap((one) =>
    one.expected.type === 'command' && canonical(one.prompt) === canonical(prompt)
      ? [{ ...one, expect: one.expected.command }]
      : [],
  );
}

/** Adds a case for the prompt, or changes those that it has, so that no two repeat or contradict each other. */
export function saveCase(before: string, prompt: string, expect: string | null): AppendedCase {
  const existing = casesFor(before, prompt);
  if (existing.length === 0) return appendCase(before, prompt, expect);
  const document = parseYaml(before);
  const paths = existing.map(({ at }) => pathAt(document, at.span.start).path.slice(0, 2));
  const edits = paths.flatMap((path, index) => {
    const own = existing[index]!.expect === expect ? [] : setValue(document, [...path, 'expect'], expect);
    if (!own)
      throw new FileError(
        TESTS_FILE,
        t('This prompt has a case that uses a YAML anchor. Change it by hand.'),
      );
    return own;
  });
  const text = applyEdits(before, edits);
  return { edits, text, span: valueSpan(parseYaml(text), paths[0]!) };
}
