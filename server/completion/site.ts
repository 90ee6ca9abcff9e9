/**
 * What could be typed at the cursor of a half-written file. The unfinished word is replaced by a marker,
 * and the parser says where the marker ended up.
 */
import {
  membersAlong,
  pathAt,
  type Document,
  type SyntaxNode,
  type ValuePath,
} from '../../core/document/document';
import { parseJson } from '../../core/document/json';
import { parseYaml } from '../../core/document/yaml';
import { applyEdits, replaceSpan } from '../../core/edit/text-edit';
import { lineEnd, lineStart } from '../../core/text/lines';
import type { Span } from '../../core/text/span';

export interface Site {
  /** For `key`, the path of the object; otherwise that of the value. */
  readonly path: ValuePath;
  /** `item` is an entry of a YAML list that may become a word or an object; `new-item` still lacks its dash. */
  readonly type: 'key' | 'value' | 'item' | 'new-item';
  /** The unfinished word. */
  readonly span: Span;
  /** The keys that the object has already. */
  readonly siblings: readonly string[];
  readonly hasColon: boolean;
  /** In JSON, where a comma is missing before the cursor, and whether one is needed after it. */
  readonly commaAt?: number;
  readonly needsComma?: boolean;
}

const MARKER = '"\ue000"';

/** In YAML, a command or a value may end in a colon without being a key. */
const WORDS = {
  json: /"[^"\\]*(?:\\.[^"\\]*)*(")?|\/\/.*|[^\s,:[\]{}"]+/g,
  yaml: /"[^"\\]*(?:\\.[^"\\]*)*(")?|'[^']*(')?|#.*|(?:\/|\w(?<=: +.))[^\s,[\]{}]*|(?:[^\s,:[\]{}]|:(?=\S))+/g,
};

/** `undefined` in a comment. */
function wordAt({ text, format }: Document, offset: number): Span | undefined {
  const from = lineStart(text, offset);
  for (const match of text.slice(from, lineEnd(text, offset)).matchAll(WORDS[format])) {
    const [word, start] = [match[0], from + match.index];
    if (start > offset) break;
    if (start + word.length < offset) continue;
    if (/^(#|\/\/|-$)/.test(word)) return undefined;
    // A string with no closing quote runs on over whatever follows the cursor.
    const isUnclosed = /^["']/.test(word) && !match[1] && !match[2];
    return { start, end: isUnclosed ? offset : start + word.length };
  }
  return format === 'yaml' && text[offset - 1] === ':' ? undefined : { start: offset, end: offset };
}

interface Probe {
  readonly document: Document;
  readonly path: ValuePath;
  readonly onKey: boolean;
  /** The collections around the marker, innermost first. */
  readonly parents: readonly SyntaxNode[];
}

function probe({ text, format }: Document, span: Span, filler: string): Probe | undefined {
  const document = (format === 'json' ? parseJson : parseYaml)(applyEdits(text, [replaceSpan(span, filler)]));
  const start = span.start + filler.indexOf(MARKER);
  const { path, onKey } = pathAt(document, start + 1);
  const members = membersAlong(document, path);
  const nodes = [document.root, ...members.map(({ value }) => value)];
  // Otherwise the marker is inside a longer text or a comment, or the parser skipped it.
  if ((onKey ? members.at(-1)?.key : nodes.at(-1))?.start !== start) return undefined;
  return { document, path, onKey, parents: (nodes as SyntaxNode[]).slice(0, -1).reverse() };
}

function toSite({ path, onKey, parents }: Probe, span: Span, hasColon: boolean): Site {
  const siblings = parents[0]?.members.flatMap(({ key }) => key?.name ?? []) ?? [];
  return { type: onKey ? 'key' : 'value', path: onKey ? path.slice(0, -1) : path, span, siblings, hasColon };
}

function jsonSites(document: Document, span: Span, hasColon: boolean): Site[] {
  let found = probe(document, span, MARKER);
  if (found?.onKey && !hasColon) found = probe(document, span, `${MARKER}:""`);
  if (!found) return [];
  const members = found.parents[0]?.members ?? [];
  const index = members.findLastIndex(({ start }) => start <= span.start);
  const [previous, own, next] = [members[index - 1], members[index], members[index + 1]];
  const lacksComma = (from?: Span, to?: Span): boolean =>
    Boolean(from && to && !found.document.text.slice(from.end, to.start).includes(','));
  const commaAt = lacksComma(previous, own) ? previous!.end : undefined;
  return [{ ...toSite(found, span, hasColon), commaAt, needsComma: !hasColon && lacksComma(own, next) }];
}

/** A parser that recovers from a wrong indentation puts the marker somewhere that it does not belong. */
function isAligned(
  { document: { text } }: Probe,
  collection: SyntaxNode | undefined,
  offset: number,
): boolean {
  const first = collection?.members[0]?.start;
  return first !== undefined && first - lineStart(text, first) === offset - lineStart(text, offset);
}

function yamlSites(document: Document, span: Span, hasColon: boolean): Site[] {
  const lead = document.text.slice(lineStart(document.text, span.start), span.start);
  if (hasColon || !/^ *(- +)?$/.test(lead)) {
    const found = probe(document, span, MARKER);
    return found ? [toSite(found, span, hasColon)] : [];
  }
  const asKey = probe(document, span, `${MARKER}: `);
  if (lead.includes('-')) return asKey ? [{ ...toSite(asKey, span, false), type: 'item' }] : [];
  const asItem = probe(document, span, `- ${MARKER}: `);
  const sites: Site[] = [];
  const lacksDash = asKey?.parents[0]?.start === span.start && asKey.parents[1]?.type === 'array';
  if (asKey && !lacksDash && isAligned(asKey, asKey.parents[0], span.start))
    sites.push(toSite(asKey, span, false));
  if (asItem && isAligned(asItem, asItem.parents[1], span.start)) {
    sites.push({ ...toSite(asItem, span, false), type: 'new-item' });
  }
  return sites;
}

/** Usually one. An empty line of YAML can take a key or a new entry of a list. */
export function sitesAt(document: Document, offset: number): Site[] {
  const span = wordAt(document, offset);
  if (!span) return [];
  const hasColon = /^[ \t]*:/.test(document.text.slice(span.end, lineEnd(document.text, span.end)));
  return (document.format === 'json' ? jsonSites : yamlSites)(document, span, hasColon);
}
