/**
 * Edits to JSON and YAML that change no other byte. Each gives `undefined` where it cannot be sure of that:
 * in a broken file, at a path that is not there, or where an anchor or alias shares the text.
 */
import { memberOf, membersAlong } from '../document/document';
import type { Document, Member, SyntaxNode, ValuePath } from '../document/document';
import { appendToBlock, columnIndentation, removeFromBlock } from './block';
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

export function removeValue(document: Document, path: ValuePath): Edits {
  const found = memberAt(document, path);
  if (!found) return undefined;
  const { node, member, owner } = found;
  return node.block ? removeFromBlock(document, node, member, owner) : removeFromFlow(document, node, member);
}

export function renameKey(document: Document, path: ValuePath, name: string): Edits {
  const found = memberAt(document, path);
  if (!found?.member.key || memberOf(found.node, name)) return undefined;
  return [replaceSpan(found.member.key, renderKey(document, name))];
}

/** Exchanges two members of one collection. */
export function swapMembers(document: Document, first: ValuePath, second: ValuePath): Edits {
  const [a, b] = [memberAt(document, first), memberAt(document, second)];
  // An alias that moved could come before its anchor.
  if (!a || a.node !== b?.node || holdsAnchor(a.node)) return undefined;
  const textOf = ({ start, end }: Member): string => document.text.slice(start, end);
  return [replaceSpan(a.member, textOf(b.member)), replaceSpan(b.member, textOf(a.member))];
}
