/**
 * Edits to JSON and YAML that change no other byte. Each gives `undefined` where it cannot be sure of that:
 * in a broken file, at a path that is not there, or where an anchor or alias shares the text.
 */
import { memberOf, membersAlong } from '../document/document';
import type { Document, Member, SyntaxNode, ValuePath } from '../document/document';
import { lineEnd, lineStart, startsLine } from '../text/lines';
import type { Span } from '../text/span';
import { appendToBlock, columnIndentation, removeFromBlock } from './block';
import { extentOf } from './extent';
import { appendToFlow, removeFromFlow } from './flow';
import { indentationAt, renderBlockMember, renderFlow, renderKey } from './render';
import { replaceSpan, type TextEdit } from './text-edit';

type Edits = TextEdit[] | undefined;

interface Place {
  readonly node: SyntaxNode;
  readonly owner?: Member;
}

function placeOf(document: Document, path: ValuePath): Place | undefined {
  const members = membersAlong(document, path);
  const owner = members.at(-1);
  const node = owner?.value ?? document.root;
  if (document.error || !node || members.length < path.length) return undefined;
  return members.some(({ value }) => value.anchored) ? undefined : { node, owner };
}

function holdsAnchor(node: SyntaxNode): boolean {
  return Boolean(node.anchored) || node.members.some(({ value }) => holdsAnchor(value));
}

function memberAt(document: Document, path: ValuePath): (Place & { member: Member }) | undefined {
  const parent = placeOf(document, path.slice(0, -1));
  const member = parent && path.length > 0 ? memberOf(parent.node, path.at(-1)!) : undefined;
  return parent && member && !holdsAnchor(member.value) ? { ...parent, member } : undefined;
}

function append(document: Document, node: SyntaxNode, key: string | undefined, value: unknown): Edits {
  if (node.type !== (key === undefined ? 'array' : 'object')) return undefined;
  return (node.block ? appendToBlock : appendToFlow)(document, node, key, value);
}

/** Replaces the value at a path, or adds it with any objects that lead to it. */
export function setValue(document: Document, path: ValuePath, value: unknown): Edits {
  const existing = membersAlong(document, path).length;
  if (existing < path.length) {
    const [key, ...deeper] = path.slice(existing);
    const parent = placeOf(document, path.slice(0, existing));
    if (!parent || typeof key !== 'string') return undefined;
    const nested = deeper.reduceRight((inner, step) => ({ [step]: inner }), value);
    return append(document, parent.node, key, nested);
  }
  const found = memberAt(document, path);
  if (!found) return undefined;
  const { node, member } = found;
  const { text } = document;
  const isEmpty = member.value.start === member.value.end;
  if (node.block && (member.value.block || isEmpty || typeof value === 'object')) {
    const indentation = columnIndentation(text, member.start);
    const comment = isEmpty && text[member.end] === '#' ? ' ' : '';
    return [replaceSpan(member, renderBlockMember(document, member.key?.name, value, indentation) + comment)];
  }
  const indentation = document.format === 'json' ? indentationAt(text, member.start) : undefined;
  return isEmpty ? undefined : [replaceSpan(member.value, renderFlow(document, value, indentation))];
}

/** Adds an item to the list at a path, which is created if it is absent. */
export function appendItem(document: Document, path: ValuePath, item: unknown): Edits {
  const place = placeOf(document, path);
  if (membersAlong(document, path).length < path.length || (place && place.node.start === place.node.end)) {
    return setValue(document, path, [item]);
  }
  return place && append(document, place.node, undefined, item);
}

/** Its comments go with it. */
export function removeValue(document: Document, path: ValuePath): Edits {
  const found = memberAt(document, path);
  if (!found) return undefined;
  const { node, member, owner } = found;
  const index = node.members.indexOf(member);
  const extent = extentOf(document, node, index, owner);
  return node.block
    ? removeFromBlock(document, node, extent, owner)
    : removeFromFlow(document, node, index, extent);
}

export function renameKey(document: Document, path: ValuePath, name: string): Edits {
  const found = memberAt(document, path);
  if (!found?.member.key || memberOf(found.node, name)) return undefined;
  return [replaceSpan(found.member.key, renderKey(document, name))];
}

/** Whether removing the value would take a comment too. */
export function hasComment(document: Document, path: ValuePath): boolean {
  const found = memberAt(document, path);
  if (!found) return false;
  const { node, member, owner } = found;
  const { start, end } = extentOf(document, node, node.members.indexOf(member), owner);
  return start < member.start || end > member.end;
}

/** Moves an item of the list at a path, with its comments, to stand before an earlier one. */
export function moveItem(document: Document, path: ValuePath, from: number, to: number): Edits {
  const place = placeOf(document, path);
  // An alias that moved could come before its anchor.
  if (!place || place.node.type !== 'array' || holdsAnchor(place.node) || to >= from) return undefined;
  const { node, owner } = place;
  const { text } = document;
  const items = node.members.slice(to, from + 1);
  const ownLines = items.every(
    ({ start, end }) =>
      startsLine(text, start) && /^,?\s*($|#|\/\/)/.test(text.slice(end, lineEnd(text, end))),
  );
  // Commas and blank lines stay where they are, so an item moves in two pieces: up to its comma, and after it.
  const pieces = items.map((item, index): Span[] | undefined => {
    const { start, end } = extentOf(document, node, to + index, owner);
    if (!ownLines) return start === item.start && end === item.end ? [item] : undefined;
    const rest = item.end + Number(text[item.end] === ',');
    return [
      { start: lineStart(text, start), end: item.end },
      { start: rest, end: Math.max(rest, end) },
    ];
  });
  if (!pieces.every((own) => own !== undefined)) return undefined;
  return pieces.flatMap((own, index) =>
    pieces.at(index - 1)!.map(({ start, end }, piece) => replaceSpan(own[piece]!, text.slice(start, end))),
  );
}
