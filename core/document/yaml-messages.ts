import { t } from '@vscode/l10n';

/** The YAML library writes English. For the slips that people commonly make, we have words of our own. */
export function describeYamlError(message: string): string {
  const common: Record<string, string> = {
    'Tabs are not allowed as indentation': t('Tabs are not allowed as indentation.'),
    'Missing closing "quote': t('This string has no closing quote.'),
    "Missing closing 'quote": t('This string has no closing quote.'),
    'Flow sequence in block collection must be sufficiently indented and end with a ]': t(
      'A closing bracket is missing, or the list is not indented enough.',
    ),
    'Flow map in block collection must be sufficiently indented and end with a }': t(
      'A closing brace is missing, or the object is not indented enough.',
    ),
    'Missing , or : between flow sequence items': t('A comma is missing before this.'),
    'Nested mappings are not allowed in compact mappings': t(
      'This value has ": " in it, or the next line is indented too far.',
    ),
    'All mapping items must start at the same column': t(
      'The keys of one object must start at the same column.',
    ),
    'A block sequence may not be used as an implicit map key': t(
      'The dashes of one list must start at the same column.',
    ),
    'Sequence item without - indicator': t('This line needs a "- ", or the indentation of the keys above.'),
    'Unexpected scalar at node end': t(
      'Text that starts with a bracket or a quote must be in quotes as a whole.',
    ),
    'Implicit map keys need to be followed by map values': t('A colon is missing after the key.'),
    'Implicit keys need to be on a single line': t('A key must be on one line, with ": " after it.'),
  };
  return common[message] ?? `${message}.`;
}

export function describeAliasError(message: string): string {
  if (message.startsWith('Excessive alias count'))
    return t('Aliases repeat this value more often than the limit allows. Write it out.');
  return message.startsWith('Unresolved alias')
    ? t('No anchor above has this name. If it is text, put it in quotes.')
    : `${message}.`;
}
