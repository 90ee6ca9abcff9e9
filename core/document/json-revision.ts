/** Parses an edited JSON text by reading only the entry that changed. The other entries keep their values' identity. */
import type { Span } from '../text/span';
import type { Document, Member, SyntaxNode } from './document';
import { hasTooManyValues, parseJson } from './json';
import { isTooDeep } from './nesting';

/** A table's entries are the items of a list under a key. */
const ENTRY_DEPTH = 2;

function isPlain({ error, extensions, repeatedKeys }: Document): boolean {
  return !error && extensions.length === 0 && repeatedKeys.length === 0;
}

/** The greatest length, up to `most`, at which two texts agree. Comparing slices is far quicker than letters. */
function agreeingLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 1 << 14; step > 0; step >>= 1)
    while (length + step <= most && agree(length, length + step)) length += step;
  return length;
}

/** The part of `before` that was replaced. */
function changedSpan(before: string, after: string): Span {
  const most = Math.min(before.length, after.length);
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const head = agreeingLength(most, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = agreeingLength(
    most - head,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  return { start: head, end: before.length - tail };
}

function shiftedNode({ type, start, end, members }: SyntaxNode, by: number): SyntaxNode {
  const shifted = members.length === 0 ? members : members.map((member) => shiftedMember(member, by));
  return { type, start: start + by, end: end + by, members: shifted };
}

function shiftedMember({ start, end, key, value }: Member, by: number): Member {
  return {
    start: start + by,
    end: end + by,
    key: key && { name: key.name, start: key.start + by, end: key.end + by },
    value: shiftedNode(value, by),
  };
}

/** Gives what `parseJson(text)` would. */
export function parseJsonRevision(earlier: Document, text: string): Document {
  const changed = changedSpan(earlier.text, text);
  const growth = text.length - earlier.text.length;

  function revised(
    node: SyntaxNode,
    value: unknown,
    depth: number,
  ): Pick<Document, 'root' | 'value'> | undefined {
    if (depth === ENTRY_DEPTH) {
      const entry = parseJson(text.slice(node.start, node.end + growth));
      if (!isPlain(entry) || isTooDeep([[entry.value]])) return undefined;
      return { root: shiftedNode(entry.root!, node.start), value: entry.value };
    }
    const index = node.members.findIndex(
      ({ value: { start, end } }) => start < changed.start && changed.end < end,
    );
    const member = node.members[index];
    if (!member || member.value.type === 'scalar') return undefined;
    const step = member.key?.name ?? index;
    const inner = revised(member.value, (value as Record<string, unknown>)[step], depth + 1);
    if (!inner) return undefined;
    const members = node.members.map((other, place) => {
      if (place === index)
        return { start: other.start, end: other.end + growth, key: other.key, value: inner.root! };
      return place < index ? other : shiftedMember(other, growth);
    });
    return {
      root: { type: node.type, start: node.start, end: node.end + growth, members },
      value: Array.isArray(value)
        ? value.with(index, inner.value)
        : { ...(value as object), [step]: inner.value },
    };
  }

  const result = isPlain(earlier) && !hasTooManyValues(text) && revised(earlier.root!, earlier.value, 0);
  return result ? { ...earlier, ...result, text } : parseJson(text);
}
