import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { quoteAll } from '../text/display';

/** A list stands for the only values allowed. */
export type ValueType =
  'string' | 'boolean' | 'positive' | 'count' | 'url' | 'list' | 'strings' | 'object' | readonly string[];

export function hasType(value: unknown, type: ValueType): boolean {
  switch (type) {
    case 'string':
    case 'boolean':
      return typeof value === type;
    case 'positive':
      return typeof value === 'number' && value > 0;
    case 'count':
      return Number.isInteger(value) && hasType(value, 'positive');
    case 'url':
      return typeof value === 'string' && URL.canParse(value);
    case 'list':
      return Array.isArray(value);
    case 'strings':
      return Array.isArray(value) && value.every((item) => typeof item === 'string');
    case 'object':
      return isRecord(value);
    default:
      return type.includes(value as string);
  }
}

/** `name` is already quoted. */
export function describeWrongType(name: string, type: ValueType): string {
  switch (type) {
    case 'string':
      return t('{0} must be text in double quotes.', name);
    case 'boolean':
      return t('{0} must be true or false, without quotes.', name);
    case 'positive':
      return t('{0} must be a number above 0, without quotes.', name);
    case 'count':
      return t('{0} must be a whole number above 0, without quotes.', name);
    case 'url':
      return t('{0} must be a full URL.', name);
    case 'list':
      return t('{0} must be a list in square brackets.', name);
    case 'strings':
      return t('{0} must be a list of texts in double quotes.', name);
    case 'object':
      return t('{0} must be an object in braces.', name);
    default:
      return t('{0} must be one of {1}.', name, quoteAll(type, type.length));
  }
}
