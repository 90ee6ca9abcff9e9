/** The commands that a skill's description names, and the files that its body links to. */
import { memoize } from '../collections';
import { valueAt, valueSpan } from '../document/document';
import { documentOf, type SourceFile } from '../project/project';
import type { Span } from '../text/span';
import { bodyOf } from '../catalogue/body';
import { MAX_LISTING_LENGTH, SHOWN_FIELDS } from '../catalogue/fields';
import { isPointedAt } from './sentences';

export interface Reference {
  readonly target: string;
  readonly span: Span;
}

interface CommandReference extends Reference {
  /** The description sends the reader there, as in "use /x". */
  readonly isPointer: boolean;
}

/** A file with more is generated, and looking each one up would take minutes. */
const MOST_LINKS = 500;

/** Not part of a path, a URL or "and/or". */
const COMMAND = /(?<=^|[\s(`"'*])\/[a-z][a-z\d]*(?:[-_:][a-z\d]+){0,12}(?![\w/*{<-]|[.:][\w*])/g;
const NAMES_A_PLACE =
  /^[`"']? ?(?:endpoint|route|path|folder|director|page|api|url|엔드포인트|경로|폴더|디렉[터토]리|페이지)/i;
const SYSTEM_FOLDER = /^\/(?:tmp|etc|var|usr|opt|home|dev|bin|mnt|proc|src|api|docs?)$/;

/** Each match is a fenced block, inline code, a comment, or a link whose target is captured. */
const CODE_OR_LINK =
  /^[ \t]*(`{3,}|~{3,})[^]*?(?:^[ \t]*\1|(?![^]))|`[^`\n]*`|<!--[^]*?(?:-->|(?![^]))|\]\(([^\s()#?]{1,300})(?=[\s)#])/gm;
/** No URL, absolute path or placeholder. */
const RELATIVE_FILE = /^(?![/~]|www\.|path\/to\/)[^:<>{}$*\\[\]]+\.[a-z\d]{1,5}$/i;

export const commandReferences = memoize((file: SourceFile): CommandReference[] => {
  const document = documentOf(file);
  const keys = SHOWN_FIELDS.filter(
    (key) => !document.error && typeof valueAt(document.value, [key]) === 'string',
  );
  return keys.flatMap((key) => {
    const { start, end } = valueSpan(document, [key]);
    const text = file.text.slice(start, Math.min(end, start + 2 * MAX_LISTING_LENGTH));
    return [...text.matchAll(COMMAND)].flatMap(({ 0: target, index }) => {
      const after = index + target.length;
      const isPointer = isPointedAt(text, { start: index, end: after });
      // One word after a slash is as likely a folder or a URL path.
      const isCommand = /[-:]/.test(target) || isPointer;
      if (!isCommand || SYSTEM_FOLDER.test(target) || NAMES_A_PLACE.test(text.slice(after, after + 12)))
        return [];
      return [{ target, isPointer, span: { start: start + index, end: start + after } }];
    });
  });
});

function decoded(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

export const fileReferences = memoize((file: SourceFile): Reference[] => {
  const { start, text } = bodyOf(file);
  const links: Reference[] = [];
  for (const { 0: whole, 2: target, index } of text.matchAll(CODE_OR_LINK)) {
    if (target === undefined || !RELATIVE_FILE.test(target)) continue;
    const end = start + index + whole.length;
    links.push({ target: decoded(target), span: { start: end - target.length, end } });
    if (links.length === MOST_LINKS) break;
  }
  return links;
});
