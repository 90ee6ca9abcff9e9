/** Judges a Write or an Edit by the SKILL.md that it would leave. */
import { valueAt, type Document } from '../core/document/document';
import { parseFrontMatter } from '../core/document/front-matter';
import { MAX_FILE_BYTES } from '../core/limits';
import type { SourceFile } from '../core/project/project';
import { silencingAt } from '../core/rules/silencing/apply';
import { withoutTags } from '../core/session/project-text';
import { textOf } from '../core/catalogue/fields';
import { floorFaults, type FloorFault } from '../core/skills/floor';
import { printable, truncate } from '../core/text/display';
import { lineColumns } from '../core/text/lines';
import type { Change } from './event';

const MAX_REASON_LENGTH = 400;

/** The Edit tool matches across line ends, and takes curly quotes for straight ones. */
const plain = (text: string): string => text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
const straightened = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

function refusalOf({ text }: Document, found: readonly FloorFault[]): string | undefined {
  const file: SourceFile = { path: 'SKILL.md', kind: 'skill', text };
  const faults = found.filter(({ span }) => !silencingAt(file, 'skill-floor', span.start));
  if (faults.length === 0) return undefined;
  const positionOf = lineColumns(text);
  const reasons = faults.map(
    ({ span, message }) =>
      `- Line ${positionOf(span.start).line}: ${withoutTags(printable(truncate(message, MAX_REASON_LENGTH)))}`,
  );
  return [
    'OMA Triggers (skill-floor): this SKILL.md was not saved.',
    ...reasons,
    'Correct it and save again.',
  ].join('\n');
}

export function refusalOfWrite(content: string): string | undefined {
  const document = parseFrontMatter(plain(content));
  return refusalOf(document, floorFaults(document));
}

/** `undefined` where the tool will refuse the edit itself, with a better reason than ours. */
function applied(text: string, { from, to, everywhere }: Change): string | undefined {
  if (from === '') return text.trim() === '' ? to : undefined;
  const start = text.includes(from) ? text.indexOf(from) : straightened(text).indexOf(straightened(from));
  if (start < 0) return undefined;
  const pieces = text.split(text.slice(start, start + from.length));
  if (pieces.length > 2 && !everywhere) return undefined;
  // The front matter is at the start, so the rest of a result past the limit on files need not be built.
  return pieces.slice(0, 2 + Math.floor(MAX_FILE_BYTES / Math.max(to.length, 1))).join(to);
}

/** An edit is not held to faults that the file already had, unless it changes the description. */
export function refusalOfEdit(saved: string, change: Change): string | undefined {
  const text = applied(plain(saved), { ...change, from: plain(change.from), to: plain(change.to) });
  if (text === undefined) return undefined;
  if (saved.trim() === '') return refusalOfWrite(text);

  const [before, after] = [parseFrontMatter(plain(saved)), parseFrontMatter(text)];
  const descriptionOf = ({ value }: Document): string => textOf(valueAt(value, ['description']));
  const keepsDescription = descriptionOf(before) === descriptionOf(after);
  const wasUnreadable = floorFaults(before).some(({ kind }) => kind === 'unreadable');
  const isNew = ({ kind }: FloorFault): boolean =>
    kind !== 'name' && (!keepsDescription || (kind === 'unreadable' && !wasUnreadable));
  return refusalOf(after, floorFaults(after).filter(isNew));
}
