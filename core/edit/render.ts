/** Writes new values in the style of the file that they go into. */
import { isRecord } from '../collections';
import type { Document } from '../document/document';
import { lineBreakOf, lineStart } from '../text/lines';

export function indentationAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))![0];
}

export function indentUnit({ format, text }: Document): string {
  return (format === 'json' && /^[ \t]+(?=["[{])/m.exec(text)?.[0]) || '  ';
}

export function renderKey({ format }: Document, key: string): string {
  return format === 'yaml' && /^[a-z_][\w-]*$/i.test(key) ? key : JSON.stringify(key);
}

function isFlat(value: unknown): boolean {
  if (isRecord(value)) return Object.keys(value).length === 0;
  return !Array.isArray(value) || value.every((item) => typeof item !== 'object' || item === null);
}

function definedEntries(value: Record<string, unknown>): [string, unknown][] {
  return Object.entries(value).filter(([, member]) => member !== undefined);
}

/** With brackets: on one line, or, given the indentation of its first line, on several where it is not flat. */
export function renderFlow(document: Document, value: unknown, indentation?: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = indentation === undefined || isFlat(value) ? undefined : indentation + indentUnit(document);
  const parts = isRecord(value)
    ? definedEntries(value).map(
        ([key, item]) => `${renderKey(document, key)}: ${renderFlow(document, item, inner)}`,
      )
    : (value as unknown[]).map((item) => renderFlow(document, item, inner));
  const [open, close] = isRecord(value) ? '{}' : '[]';
  if (inner === undefined) return `${open}${parts.join(', ')}${close}`;
  const lineBreak = lineBreakOf(document.text);
  return `${open}${parts.map((part) => lineBreak + inner + part).join(',')}${lineBreak}${indentation}${close}`;
}

/** Text of several lines that a literal block gives back unchanged. */
function fitsLiteralBlock(value: unknown): value is string {
  return (
    typeof value === 'string' &&
    /^\S.*\n/.test(value) &&
    !/(?![\t\n\u200d])[\p{C}\p{Zl}\p{Zp}]|\s\n$|[ \t]$/u.test(value)
  );
}

function renderLiteralBlock(document: Document, key: string, text: string, indentation: string): string {
  const lines = text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line && `${indentation}  ${line}`);
  const header = `${renderKey(document, key)}: ${text.endsWith('\n') ? '|' : '|-'}`;
  return [header, ...lines].join(lineBreakOf(document.text));
}

/** A YAML property, or without a key a list item, whose first line is already indented. */
export function renderBlockMember(
  document: Document,
  key: string | undefined,
  value: unknown,
  indentation: string,
): string {
  const lead = key === undefined ? '-' : `${renderKey(document, key)}:`;
  if (isFlat(value)) return `${lead} ${renderFlow(document, value)}`;
  const inner = `${indentation}  `;
  const newLine = lineBreakOf(document.text) + inner;
  const members = isRecord(value)
    ? definedEntries(value).map(([name, item], index, all) =>
        // At the very end, a block could swallow a comment that follows it.
        index < all.length - 1 && fitsLiteralBlock(item)
          ? renderLiteralBlock(document, name, item, inner)
          : renderBlockMember(document, name, item, inner),
      )
    : (value as unknown[]).map((item) => renderBlockMember(document, undefined, item, inner));
  return lead + (key === undefined ? ' ' : newLine) + members.join(newLine);
}
