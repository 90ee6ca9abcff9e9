/** Checks a value against one of `schemas/`, in our own words. */
import { t } from '@vscode/l10n';
import type { ErrorObject } from 'ajv';
import { valueAt, type ValuePath } from '../document/document';
import { quote } from '../text/display';
import type { ShapeProblem } from '../triggers/trigger';
import { validators } from './validators';

export interface SchemaProblem extends ShapeProblem {
  /** For an unknown key, the keys that could stand there. */
  readonly knownKeys?: readonly string[];
  /** The value was read all the same. */
  readonly isSlip?: boolean;
  readonly allowedValues?: readonly string[];
}

function pathOf(value: unknown, pointer: string): ValuePath {
  const path: (string | number)[] = [];
  for (const step of pointer.split('/').slice(1)) {
    path.push(
      Array.isArray(valueAt(value, path)) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'),
    );
  }
  return path;
}

function typeName(type: string): string {
  const names: Record<string, string> = {
    string: t('text'),
    integer: t('a whole number'),
    number: t('a number'),
    boolean: t('true or false'),
    array: t('a list'),
    object: t('an object of keys and values'),
  };
  return names[type] ?? type;
}

function describe({ keyword, params }: ErrorObject): string {
  const limit = params.limit as number;
  switch (keyword) {
    case 'type':
      return t('This must be {0}.', [params.type as string].flat().map(typeName).join(t(' or ')));
    case 'required':
      return t('{0} is missing. Add it.', quote(params.missingProperty as string));
    case 'enum':
      return t('This must be one of: {0}.', (params.allowedValues as unknown[]).join(', '));
    case 'pattern':
      return t('This must match the pattern {0}', params.pattern as string);
    case 'maxLength':
      return t('This is longer than {0} characters, which is the limit.', limit);
    case 'maxItems':
      return t('This list has more than {0} entries, which is the limit.', limit);
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return t('This must not be empty.');
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return t('This must be {0} {1}.', params.comparison as string, limit);
    case 'uniqueItems':
      return t('This list has the same entry twice. Remove one.');
    case 'false schema':
      return t('This section needs "version: 2".');
    default:
      return t('This value is not allowed here ({0}).', keyword);
  }
}

function toProblem(value: unknown, error: ErrorObject): SchemaProblem {
  const path = pathOf(value, error.instancePath);
  if (error.keyword === 'additionalProperties') {
    const knownKeys = Object.keys((error.parentSchema?.properties ?? {}) as object);
    return { path: [...path, error.params.additionalProperty as string], message: '', knownKeys };
  }
  const allowedValues = (error.params.allowedValues as unknown[] | undefined)?.filter(
    (one) => typeof one === 'string',
  );
  return {
    path,
    message: describe(error),
    missing: ['required', 'false schema'].includes(error.keyword),
    allowedValues,
  };
}

export function validate(schema: keyof typeof validators, value: unknown): SchemaProblem[] {
  const validator = validators[schema];
  const errors = validator(value) ? [] : validator.errors!;
  return errors.filter(({ keyword }) => keyword !== 'if').map((error) => toProblem(value, error));
}
