/** The keys and values that fit a place: from its schema, and from what the project really has. */
import { CompletionItemKind } from 'vscode-languageserver';
import { valueAt, type ValuePath } from '../../core/document/document';
import { knownCommands } from '../../core/project/commands';
import { documentOf, type Project } from '../../core/project/project';
import { compiledTable } from '../../core/tables/tables';
import { skillsOf } from '../../core/skills/skill';
import { markdownText, truncate } from '../../core/text/display';
import { commandHazard } from '../../core/triggers/command';
import { isValid } from '../../core/triggers/trigger';
import { schemaAt } from '../schema/schemas';
import type { Source } from '../workspace/snapshot';
import type { Site } from './site';

export interface Choice {
  readonly value: unknown;
  readonly kind: CompletionItemKind;
  readonly detail?: string;
  readonly markdown?: string;
}

function asMarkdown(description: unknown): string | undefined {
  return typeof description === 'string'
    ? markdownText(truncate(description.replace(/\s+/g, ' '), 400))
    : undefined;
}

function existingCommands(project: Project): Choice[] {
  return [...knownCommands(project).values()]
    .filter(({ name }) => !commandHazard(name))
    .map(({ name, file }) => ({
      value: name,
      kind: CompletionItemKind.Function,
      detail: file.path,
      markdown: asMarkdown(valueAt(documentOf(file).value, ['description'])),
    }));
}

function routedCommands(project: Project): Choice[] {
  const triggers = compiledTable(project)
    .rows.map(({ trigger }) => trigger)
    .filter(isValid);
  return triggers.map(({ command, keywords, description }) => ({
    value: command,
    kind: CompletionItemKind.Function,
    detail: keywords.join(', '),
    markdown: asMarkdown(description),
  }));
}

function existingSkills(project: Project): Choice[] {
  return skillsOf(project).map(({ name, file, fields }) => ({
    value: name,
    kind: CompletionItemKind.Module,
    detail: file.path,
    markdown: asMarkdown(fields.description),
  }));
}

function projectValues({ snapshot: { project } }: Source, path: ValuePath): Choice[] {
  switch (path.map((step) => (typeof step === 'number' ? '*' : step)).join('/')) {
    case 'triggers/*/command':
    case 'triggers/*/route':
      return existingCommands(project);
    case 'cases/*/expect':
    case 'sensitiveCommands/*':
      return routedCommands(project);
    case 'cases/*/skill':
      return existingSkills(project);
    default:
      return [];
  }
}

/** After `Write|`, the other names go on from there. */
function continuing(typed: string, names: readonly unknown[]): unknown[] {
  const listed = typed.replace(/^"/, '').split('|').slice(0, -1);
  return names.filter((name) => !listed.includes(name as string)).map((name) => [...listed, name].join('|'));
}

export function valuesAt(source: Source, { path, span }: Site): Choice[] {
  const schema = schemaAt(source.file, path);
  if (!schema) return [];
  const types = [schema.type].flat();
  const listed = schema.enum ?? schema.examples ?? [];
  const fixed = [
    ...(path.at(-1) === 'matcher'
      ? continuing(source.file.text.slice(span.start, span.end), listed)
      : listed),
    ...(schema.default === undefined ? [] : [schema.default]),
    ...(types.includes('boolean') ? [true, false] : []),
    ...(types.includes('null') ? [null] : []),
  ];
  const all = [
    ...projectValues(source, path),
    ...fixed.map((value) => ({ value, kind: CompletionItemKind.EnumMember })),
  ];
  const seen = new Set<unknown>();
  return all.filter(({ value }) => !seen.has(value) && seen.add(value));
}
