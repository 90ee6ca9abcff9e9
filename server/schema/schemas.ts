/** What the schemas say about a place in a file. Hover and completion are made from them. */
import { USER_CONFIG } from '../../core/config/user-config';
import { valueAt, type ValuePath } from '../../core/document/document';
import type { FileKind } from '../../core/project/file-kind';
import { documentOf, type SourceFile } from '../../core/project/project';
import { hasTableShape } from '../../core/tables/tables';
import { RULES } from '../../core/rules/check';
import omaSchema from '../../schemas/oma.schema.json';
import configSchema from '../../schemas/project-config.schema.json';
import testsSchema from '../../schemas/triggers-test.schema.json';
import tableSchema from '../../schemas/triggers.schema.json';
import userConfigSchema from '../../schemas/user-config.schema.json';
import { hookSettingsSchema, isHookSettings } from './hook-settings';
import type { Schema } from './schema';

/** The schema's file leaves rule ids open. */
function withRuleIds(config: typeof configSchema): Schema {
  const { rules } = config.properties;
  const properties = Object.fromEntries(
    RULES.map(({ id, documentation }) => [
      id,
      { ...rules.additionalProperties, markdownDescription: documentation },
    ]),
  );
  return { ...config, properties: { ...config.properties, rules: { ...rules, properties } } };
}

const SCHEMAS: Partial<Record<FileKind, Schema>> = {
  table: tableSchema,
  'loose-table': tableSchema,
  'plugin-source': omaSchema,
  tests: testsSchema,
  config: withRuleIds(configSchema),
};

function childOf(
  { properties, additionalProperties, items }: Schema,
  step: string | number,
): Schema | undefined {
  if (typeof step === 'number') return items;
  const others = typeof additionalProperties === 'object' ? additionalProperties : undefined;
  return (valueAt(properties, [step]) as Schema | undefined) ?? others;
}

function rootSchema(file: SourceFile, path: ValuePath): Schema | undefined {
  if (file.path === USER_CONFIG) return userConfigSchema;
  if (isHookSettings(file.kind)) return hookSettingsSchema(documentOf(file).value, path);
  return file.kind === 'loose-table' && !hasTableShape(file) ? undefined : SCHEMAS[file.kind];
}

export function schemaAt(file: SourceFile, path: ValuePath): Schema | undefined {
  const root = rootSchema(file, path);
  return path.reduce<Schema | undefined>((parent, step) => {
    const child = parent && childOf(parent, step);
    return child?.$ref ? { ...(valueAt(root, child.$ref.split('/').slice(1)) as Schema), ...child } : child;
  }, root);
}
