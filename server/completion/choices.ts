/** The keys and values that fit a place: from its schema, and from what the project really has. */
import { t } from '@vscode/l10n';
import { CompletionItemKind } from 'vscode-languageserver';
import { catalogueOf } from '../../core/catalogue/catalogue';
import type { Runnable } from '../../core/catalogue/runnable';
import type { ValuePath } from '../../core/document/document';
import type { Project } from '../../core/project/project';
import { compiledTable } from '../../core/tables/tables';
import { shortName } from '../../core/skills/skill';
import { markdownText, truncate } from '../../core/text/display';
import { BUILT_IN_TRIGGERS } from '../../core/triggers/built-in';
import { commandHazard, commandName } from '../../core/triggers/command';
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

function whereFrom({ origin, file, plugin }: Runnable): string | undefined {
  if (origin === 'built-in') return t('Built into Claude Code');
  if (origin === 'plugin') return t('From the plugin {0}', plugin!);
  return origin === 'user' ? t('Your own, on this machine only') : file?.path;
}

function choiceOf(runnable: Runnable, value: string, kind: CompletionItemKind): Choice {
  const typedOnly = runnable.modelMayCall ? [] : [t('Only the user can run it')];
  return {
    value,
    kind,
    detail: [whereFrom(runnable) ?? [], typedOnly].flat().join(' · '),
    markdown: asMarkdown(runnable.fields.description),
  };
}

/** Also the commands of the built-in triggers, which a table may name before OMA is installed. */
function existingCommands(project: Project): Choice[] {
  const runnables = catalogueOf(project).filter(
    ({ command, obstacle }) => !obstacle && !commandHazard(command),
  );
  const hasOma = runnables.some(({ command }) => command.startsWith('/oma:'));
  return [
    ...runnables.map((one) => choiceOf(one, one.command, CompletionItemKind.Function)),
    ...(hasOma ? [] : BUILT_IN_TRIGGERS).map(({ command, description }) => ({
      value: commandName(command),
      kind: CompletionItemKind.Function,
      detail: t('OMA is not installed'),
      markdown: asMarkdown(description),
    })),
  ];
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
  return catalogueOf(project)
    .filter(({ file, modelMayCall }) => file && modelMayCall)
    .map((one) => choiceOf(one, shortName(one), CompletionItemKind.Module));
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
