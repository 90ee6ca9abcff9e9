/** The least that a skill must have. The hook and the `skill-floor` rule both ask here. */
import { t } from '@vscode/l10n';
import { commentAfter } from '../document/comment';
import { isRecord } from '../collections';
import { keySpan, valueAt, valueSpan, type Document } from '../document/document';
import { frontMatterEnd, MAX_FRONT_MATTER_LENGTH } from '../document/front-matter';
import { lineEnd } from '../text/lines';
import type { Span } from '../text/span';
import { readFields } from '../catalogue/fields';

const MIN_DESCRIPTION_LENGTH = 20;

export interface FloorFault {
  readonly kind: 'unreadable' | 'name' | 'description';
  readonly span: Span;
  readonly message: string;
}

function whyNoFrontMatter(text: string): string {
  if (/^---[ \t]*\r?\n/.test(text))
    return t('The front matter is never closed. End it with a line of "---".');
  return /^\s+---/.test(text)
    ? t(
        'Claude Code ignores front matter unless "---" is the very start of the file. Remove what is before it.',
      )
    : t(
        'This skill has no front matter. Start the file with "name" and "description" between two lines of "---".',
      );
}

function unreadable({ text, error, value }: Document, opening: Span): Omit<FloorFault, 'kind'> | undefined {
  const end = frontMatterEnd(text);
  // An error here is not about the YAML: the file could not be read, or is past a limit.
  if (end === undefined || end > MAX_FRONT_MATTER_LENGTH)
    return { span: opening, message: error?.message ?? whyNoFrontMatter(text) };
  if (error && text[end - 1] !== '\n') {
    const message = t(
      'Claude Code ends the front matter at this "---", which leaves it broken. Remove the dashes.',
    );
    return { span: { start: end, end: end + 3 }, message };
  }
  if (error) {
    const message = t(
      'Claude Code drops all of this front matter, as it is not valid YAML: {0} Put text that has a colon or quotes under ">-", indented.',
      error.message,
    );
    return { span: error.span, message };
  }
  if (isRecord(value ?? {})) return undefined;
  return {
    span: opening,
    message: t('The front matter must be lines of "key: value", with a space after the colon.'),
  };
}

function descriptionFault(document: Document, opening: Span): Omit<FloorFault, 'kind'> | undefined {
  const value = valueAt(document.value, ['description']);
  const length = [...readFields(document).description.slice(0, 2 * MIN_DESCRIPTION_LENGTH)].length;
  if (length >= MIN_DESCRIPTION_LENGTH) return undefined;
  if (typeof value === 'object' && value !== null) {
    const message = t(
      'YAML reads this description as a list or a map, which Claude Code ignores. Put it in quotes.',
    );
    return { span: valueSpan(document, ['description']), message };
  }
  if (length === 0) {
    return {
      span: value === undefined ? opening : keySpan(document, ['description']),
      message: t(
        'This skill has no "description". Say what it does and when to use it: the model chooses by that.',
      ),
    };
  }
  const span = valueSpan(document, ['description']);
  const message = t(
    'The description is too short: it has {0} characters and needs at least {1}. Say what the skill does, when to use it, and when to use another.',
    length,
    MIN_DESCRIPTION_LENGTH,
  );
  const hint =
    commentAfter(document, span) &&
    t('YAML takes the rest of the line, from "#", for a comment: put the text in quotes.');
  return { span, message: hint ? `${message} ${hint}` : message };
}

export function floorFaults(document: Document): FloorFault[] {
  const opening = { start: 0, end: lineEnd(document.text, 0) };
  const broken = unreadable(document, opening);
  if (broken) return [{ kind: 'unreadable', ...broken }];
  const faults: FloorFault[] = [];
  if (readFields(document).name === '')
    faults.push({
      kind: 'name',
      span: opening,
      message: t('This skill has no "name". Give it the name of its folder.'),
    });
  const weak = descriptionFault(document, opening);
  return weak ? [...faults, { kind: 'description', ...weak }] : faults;
}
