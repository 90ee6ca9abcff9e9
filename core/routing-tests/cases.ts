/** The cases of `.omao/triggers.test.yaml`. */
import { t } from '@vscode/l10n';
import { isRecord, memoize } from '../collections';
import { commentAfter } from '../document/comment';
import { valueAt, valueSpan, type ValuePath } from '../document/document';
import { documentOf, locateValue, type Location, type SourceFile } from '../project/project';
import { quote } from '../text/display';
import type { ShapeProblem } from '../triggers/trigger';

export type Expectation =
  /** `null` expects no suggestion. */
  | { readonly type: 'command'; readonly command: string | null }
  | { readonly type: 'skill'; readonly skill: string };

export interface RoutingCase {
  /** Unique in the file, and unchanged when other cases are added or moved. */
  readonly id: string;
  readonly name?: string;
  readonly prompt: string;
  readonly expected: Expectation;
  readonly at: Location;
}

export interface CaseList {
  readonly cases: readonly RoutingCase[];
  /** With any of these the file is not run: a misread case could pass. */
  readonly problems: readonly { readonly at: Location; readonly message: string }[];
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

function readCase(file: SourceFile, entry: unknown, path: ValuePath): Omit<RoutingCase, 'id'> | ShapeProblem {
  const problem = (message: string, ...steps: ValuePath): ShapeProblem => ({
    path: [...path, ...steps],
    message,
    missing: steps.length === 0,
  });
  if (!isRecord(entry)) return problem(t('A case needs a "prompt", and "expect" or "skill".'));
  const { name, prompt, expect, skill } = entry;
  if (!isText(prompt))
    return problem(
      t('This case needs a "prompt". Put it in quotes if it has "#" or ": ".'),
      ...('prompt' in entry ? ['prompt'] : []),
    );
  const document = documentOf(file);
  const comment = commentAfter(document, valueSpan(document, [...path, 'prompt']));
  // "# why" is a comment that was meant, and "#12" is not.
  if (comment && /\S/.test(document.text.charAt(comment.start + 1)))
    return problem(
      t('YAML takes the rest of the line, from "#", for a comment: put the text in quotes.'),
      'prompt',
    );
  if ((expect === undefined) === (skill === undefined))
    return problem(t('Give this case either "expect" (a command, or null) or "skill".'));

  const common = { name: isText(name) ? name : undefined, prompt, at: locateValue(file, path) };
  if (isText(skill)) return { ...common, expected: { type: 'skill', skill } };
  if (skill !== undefined) return problem(t('"skill" must be the name of a skill.'), 'skill');
  if (expect === null || isText(expect)) return { ...common, expected: { type: 'command', command: expect } };
  return problem(t('"expect" must be a command, or null for no suggestion.'), 'expect');
}

/** `check` reports these problems, so it passes no file that `test` refuses. */
export const readCaseList = memoize(
  (file: SourceFile): { cases: RoutingCase[]; problems: ShapeProblem[] } => {
    const entries = valueAt(documentOf(file).value, ['cases']);
    // A list that is still empty reads as null.
    if (entries === null) return { cases: [], problems: [] };
    if (!Array.isArray(entries)) {
      const message = t('The file must have a list under "cases:".');
      return {
        cases: [],
        problems: [{ path: entries === undefined ? [] : ['cases'], message, missing: true }],
      };
    }

    const problems: ShapeProblem[] = [];
    const cases: RoutingCase[] = [];
    const copies = new Map<string, number>();
    for (const [index, entry] of entries.entries()) {
      const read = readCase(file, entry, ['cases', index]);
      if ('message' in read) {
        problems.push(read);
        continue;
      }
      const key = `${read.expected.type}:${read.prompt}`;
      copies.set(key, (copies.get(key) ?? 0) + 1);
      cases.push({ ...read, id: `${copies.get(key)}:${key}` });
    }
    return { cases, problems };
  },
);

export const readCases = memoize((file: SourceFile): CaseList => {
  const { value, error, repeatedKeys } = documentOf(file);
  if (error)
    return { cases: [], problems: [{ at: { file: file.path, span: error.span }, message: error.message }] };
  if (value === null) return { cases: [], problems: [] };
  const { cases, problems } = readCaseList(file);
  return {
    cases,
    problems: [
      ...repeatedKeys.map(({ again, name }) => ({
        at: { file: file.path, span: again },
        message: t('{0} is given twice. Start each case with "- ".', quote(name)),
      })),
      ...problems.map(({ path, message }) => ({ at: locateValue(file, path), message })),
    ],
  };
});

export function describeExpectation(expected: Expectation): string {
  if (expected.type === 'skill') return t('the skill {0}', expected.skill);
  return expected.command ?? t('no suggestion');
}
