/** The silencings that a file holds, and the text that each covers. */
import { isRecord, memoize } from '../../collections';
import { MARKDOWN_SILENCING, SILENCE } from '../../config/silencing';
import { membersAlong, pathAt, valueAt } from '../../document/document';
import type { Document, Member, SyntaxNode, ValuePath } from '../../document/document';
import { frontMatterEnd } from '../../document/front-matter';
import { documentOf, type SourceFile } from '../../project/project';
import { lineEnd, lineStart } from '../../text/lines';
import type { Span } from '../../text/span';
import { blockAt } from './markdown';

export interface Silencing {
  /** Empty where none is named. */
  readonly rule: string;
  readonly reason: string;
  /** Where it is written. */
  readonly span: Span;
  /** It silences the findings that start here. */
  readonly scope: Span;
  /** In JSON, the member that holds it alone. */
  readonly path?: ValuePath;
}

const WHOLE_FILE: Span = { start: 0, end: Infinity };

function* inJson(document: Document, node: SyntaxNode, path: ValuePath): Generator<Silencing> {
  for (const [index, member] of node.members.entries()) {
    const inner = [...path, member.key?.name ?? index];
    if (member.key?.name !== SILENCE) {
      yield* inJson(document, member.value, inner);
      continue;
    }
    const scope = path.length === 0 ? WHOLE_FILE : node;
    const reasons = valueAt(document.value, inner);
    const entries = isRecord(reasons) ? member.value.members : [];
    if (entries.length === 0) yield { rule: '', reason: '', span: member, scope, path: inner };
    for (const entry of entries) {
      const rule = entry.key!.name;
      const reason = valueAt(reasons, [rule]);
      yield {
        rule,
        reason: typeof reason === 'string' ? reason.trim() : '',
        span: entry,
        scope,
        path: entries.length === 1 ? inner : [...inner, rule],
      };
    }
  }
}

/** `words` follow `oma-ignore` in a comment. */
function fromComment(words: string, span: Span, scope: () => Span): Silencing {
  const [, wholeFile, rule, reason] = /^(-file)?[ \t]*([^\s:]*)[ \t]*:?(.*)/.exec(words)!;
  return { rule: rule!, reason: reason!.trim(), span, scope: wholeFile ? WHOLE_FILE : scope() };
}

export function membersAt(document: Document, offset: number): Member[] {
  return membersAlong(document, pathAt(document, offset).path);
}

/** A line, and the rest of the outermost key or item that starts on it. */
function yamlScope(document: Document, offset: number): Span {
  const line = { start: lineStart(document.text, offset), end: lineEnd(document.text, offset) };
  const first = line.start + document.text.slice(line.start, line.end).search(/\S/);
  const member = membersAt(document, first).find(({ start }) => start >= line.start);
  return { start: line.start, end: Math.max(line.end, member?.end ?? 0) };
}

/** The offset of the first text after `offset` that the sticky pattern does not skip. */
function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return offset + pattern.exec(text)![0].length;
}

function* inYaml(document: Document, end: number): Generator<Silencing> {
  const { text } = document;
  let next = 0;
  for (const { 0: whole, 1: words, index } of text
    .slice(0, end)
    .matchAll(/(?<!\S)# ?oma-ignore(?!\w)(.*)/g)) {
    const value = membersAt(document, index).at(-1)?.value;
    if (value?.type === 'scalar' && value.start < index && index < value.end) continue;
    const span = { start: index, end: index + whole.length };
    const isAlone = text.slice(lineStart(text, index), index).trim() === '';
    if (next < index) next = skip(/(?:\s+|#.*)*/y, text, span.end);
    const target = isAlone ? next : index;
    yield fromComment(words!, span, () => yamlScope(document, target));
  }
}

function* inMarkdown(file: SourceFile, start: number): Generator<Silencing> {
  const { text } = file;
  let next = 0;
  for (const { 0: whole, 1: words, index } of text.matchAll(MARKDOWN_SILENCING)) {
    // One in a code block is an example.
    if (index < start || blockAt(file, index).isCode) continue;
    const span = { start: index, end: index + whole.length };
    if (next < index) next = skip(/(?:\s+|<!-- ?oma-ignore.*?-->)*/y, text, span.end);
    const target = next;
    yield fromComment(words!, span, () => blockAt(file, target));
  }
}

export const silencingsOf = memoize((file: SourceFile): readonly Silencing[] => {
  const { path, text, kind } = file;
  if (kind === 'lookalike' || !text.includes(SILENCE)) return [];
  const document = documentOf(file);
  if (document.format === 'json') return document.root ? [...inJson(document, document.root, [])] : [];
  if (!path.endsWith('.md')) return [...inYaml(document, text.length)];
  const end = frontMatterEnd(text) ?? 0;
  return [...inYaml(document, end), ...inMarkdown(file, end)];
});
