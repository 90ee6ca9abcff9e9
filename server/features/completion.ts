import {
  CompletionItemKind,
  InsertTextFormat,
  InsertTextMode,
  type CompletionItem,
  type CompletionParams,
} from 'vscode-languageserver';
import { SILENCE } from '../../core/config/silencing';
import type { Document } from '../../core/document/document';
import { indentationAt, renderFlow, renderKey } from '../../core/edit/render';
import { documentOf } from '../../core/project/project';
import { printable } from '../../core/text/display';
import { lineStart } from '../../core/text/lines';
import { valuesAt, type Choice } from '../completion/choices';
import { sitesAt, type Site } from '../completion/site';
import { snippetsAt, type Snippet } from '../completion/snippets';
import { describeField, type Schema } from '../schema/schema';
import { schemaAt } from '../schema/schemas';
import type { Session } from '../session';
import type { Source } from '../workspace/snapshot';

interface Proposal extends Omit<Choice, 'value'> {
  readonly label: string;
  readonly text: string;
  /** `text` has tab stops. */
  readonly isSnippet?: boolean;
}

function emptyValue({ format }: Document, { type, items }: Schema): string {
  if (type === 'array' && items?.type === 'string') return ' ["$1"]';
  if (format === 'yaml') return type === 'array' || type === 'object' ? '' : ' $1';
  return type === 'array' ? ' [$1]' : type === 'object' ? ' {$1}' : type === 'string' ? ' "$1"' : ' $1';
}

function keyProposals({ file }: Source, { path, siblings, hasColon }: Site): Proposal[] {
  const document = documentOf(file);
  return Object.keys(schemaAt(file, path)?.properties ?? {}).flatMap((name): Proposal[] => {
    const schema = schemaAt(file, [...path, name])!;
    if (siblings.includes(name) || schema.deprecated || name.startsWith('$') || name === SILENCE) return [];
    const text = renderKey(document, name) + (hasColon ? '' : `:${emptyValue(document, schema)}`);
    return [
      {
        label: name,
        kind: CompletionItemKind.Property,
        markdown: describeField(schema),
        text,
        isSnippet: true,
      },
    ];
  });
}

/** The editor gives each later line the indentation of the first, so only what goes beyond that is written. */
function renderSnippet(document: Document, { span, type }: Site, { fields }: Snippet): string {
  const { text, format } = document;
  const lines = Object.entries(fields).map(([name, value]) => `${renderKey(document, name)}: ${value}`);
  if (format === 'json') return `{\n\t${lines.join(',\n\t')}\n}`;
  if (type === 'value') return `{ ${lines.join(', ')} }`;
  const dashWidth = span.start - lineStart(text, span.start) - indentationAt(text, span.start).length;
  return lines.join(`\n${' '.repeat(dashWidth || 2)}`);
}

function proposalsAt(source: Source, site: Site): Proposal[] {
  const { file } = source;
  if (site.type === 'key') return keyProposals(source, site);
  const document = documentOf(file);
  const values = valuesAt(source, site).map(({ value, ...choice }) => ({
    ...choice,
    label: printable(String(value)),
    text: renderFlow(document, value),
  }));
  const snippets = (schemaAt(file, site.path) ? snippetsAt(file.kind, site.path) : []).map((snippet) => ({
    label: snippet.label,
    kind: CompletionItemKind.Snippet,
    text: renderSnippet(document, site, snippet),
    isSnippet: true,
  }));
  const proposals = [...snippets, ...values, ...(site.type === 'item' ? keyProposals(source, site) : [])];
  return site.type === 'new-item' ? proposals.map((one) => ({ ...one, text: `- ${one.text}` })) : proposals;
}

function toItem(
  { capabilities }: Session,
  { snapshot, file }: Source,
  site: Site,
  proposal: Proposal,
): CompletionItem {
  const { label, kind, detail, markdown, text, isSnippet } = proposal;
  const { span, commaAt, needsComma } = site;
  const hasTabStops = isSnippet && capabilities.textDocument?.completion?.completionItem?.snippetSupport;
  const indentation = indentationAt(file.text, span.start);
  const newText =
    isSnippet && !hasTabStops
      ? text.replace(/\$\d|\$\{\d:([^}]*)\}/g, '$1').replaceAll('\n', `\n${indentation}`)
      : text;
  // The editor filters by what is typed from the start of the range, opening quote included.
  const quote = /^["']/.exec(file.text.slice(span.start, span.end))?.[0] ?? '';
  return {
    label,
    kind,
    detail,
    documentation: markdown === undefined ? undefined : { kind: 'markdown', value: markdown },
    filterText: quote + label + (span.end - span.start > 1 ? quote : ''),
    insertTextFormat: hasTabStops ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: hasTabStops ? InsertTextMode.adjustIndentation : InsertTextMode.asIs,
    textEdit: { range: snapshot.rangeOf(file.path, span), newText: needsComma ? `${newText},` : newText },
    additionalTextEdits:
      commaAt === undefined
        ? undefined
        : [{ range: snapshot.rangeOf(file.path, { start: commaAt, end: commaAt }), newText: ',' }],
  };
}

export function completion(session: Session, { textDocument, position }: CompletionParams): CompletionItem[] {
  const cursor = session.workspace.cursorAt(textDocument.uri, position);
  if (!cursor || cursor.file.unreadable || !schemaAt(cursor.file, [])) return [];
  return sitesAt(documentOf(cursor.file), cursor.offset)
    .flatMap((site) => proposalsAt(cursor, site).map((proposal) => toItem(session, cursor, site, proposal)))
    .map((item, index) => ({ ...item, sortText: String(index).padStart(5, '0') }));
}
