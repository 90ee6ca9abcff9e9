import { memoize } from '../collections';
import { type Span } from '../text/span';

export type ValuePath = readonly (string | number)[];

/** The syntax of JSON and YAML alike: JSON is YAML that has only flow collections. */
export interface SyntaxNode extends Span {
  readonly type: 'object' | 'array' | 'scalar' | 'alias';
  /** Laid out by indentation, not by brackets and commas. */
  readonly block?: boolean;
  /** Has a YAML anchor, so an edit here could change other places too. */
  readonly anchored?: boolean;
  readonly members: readonly Member[];
}

/** A property, from its key, or an item, from its dash if it has one. */
export interface Member extends Span {
  readonly key?: Span & { readonly name: string };
  readonly value: SyntaxNode;
}

export interface SyntaxProblem {
  readonly span: Span;
  readonly message: string;
}

/** Parsing never throws: a broken file has an `error`, and as much of its value as could be read. */
export interface Document {
  readonly format: 'json' | 'yaml';
  readonly text: string;
  readonly value: unknown;
  readonly root?: SyntaxNode;
  /** The first one only: later ones mostly follow from it. */
  readonly error?: SyntaxProblem;
  /** Keys that a later key of the same object overrides. */
  readonly repeatedKeys: readonly { readonly first: Span; readonly again: Span; readonly name: string }[];
  /** What we read but strict JSON forbids. */
  readonly extensions: readonly (Span & { readonly type: 'comment' | 'trailing-comma' })[];
}

export function unreadableDocument(format: Document['format'], text: string, error: SyntaxProblem): Document {
  return { format, text, value: undefined, error, repeatedKeys: [], extensions: [] };
}

const membersByName = memoize(
  (node: SyntaxNode) => new Map(node.members.map((member) => [member.key?.name, member])),
);

export function memberOf(node: SyntaxNode, step: string | number): Member | undefined {
  if (typeof step === 'number') return node.type === 'array' ? node.members[step] : undefined;
  if (node.members.length > 16) return membersByName(node).get(step);
  return node.members.findLast((member) => member.key?.name === step);
}

/** The members along a path, as far as it exists in the text. */
export function membersAlong({ root }: Document, path: ValuePath): Member[] {
  const members: Member[] = [];
  let node = root;
  for (const step of path) {
    const member = node && memberOf(node, step);
    if (!member) break;
    members.push(member);
    node = member.value;
  }
  return members;
}

/** Where a value is written; if it is absent or comes through an alias, its nearest parent. */
export function valueSpan(document: Document, path: ValuePath): Span {
  const member = membersAlong(document, path).at(-1);
  const node = member?.value ?? document.root;
  const { start, end } = (node && node.end > node.start ? node : member) ?? { start: 0, end: 0 };
  return { start, end };
}

/** A short span that stands for a value: its key, or for an item its first member. */
export function keySpan(document: Document, path: ValuePath): Span {
  const member = membersAlong(document, path).at(-1);
  const node = member?.value ?? document.root;
  const { start, end } = member?.key ?? node?.members[0]?.key ?? valueSpan(document, path);
  return { start, end };
}

/** The path of the innermost member at an offset, and whether the offset is on its key. */
export function pathAt({ root }: Document, offset: number): { path: ValuePath; onKey: boolean } {
  const path: (string | number)[] = [];
  for (let node = root; node;) {
    const index = node.members.findIndex(({ start, end }) => start <= offset && offset <= end);
    const member = node.members[index];
    if (!member) break;
    path.push(member.key?.name ?? index);
    if (member.key && offset <= member.key.end) return { path, onKey: true };
    node = member.value;
  }
  return { path, onKey: false };
}

export function valueAt(value: unknown, path: ValuePath): unknown {
  return path.reduce(
    (parent, step) =>
      typeof parent === 'object' && parent !== null && Object.hasOwn(parent, step)
        ? (parent as Record<string | number, unknown>)[step]
        : undefined,
    value,
  );
}

export function repeatedKeysOf(members: readonly Member[]): Document['repeatedKeys'] {
  const seen = new Map<string, Span>();
  const repeated = [];
  for (const { key } of members) {
    if (!key) continue;
    const first = seen.get(key.name);
    if (first) repeated.push({ first, again: key, name: key.name });
    else seen.set(key.name, key);
  }
  return repeated;
}
