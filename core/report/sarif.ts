import type { Location, Log, Result } from 'sarif';
import type { Rule } from '../rules/rule';
import type { Diagnostic, Place } from './diagnostic';

const LEVELS = { error: 'error', warning: 'warning', info: 'note', hint: 'note' } as const;

/** In SARIF's plain text, brackets make links and braces make placeholders. */
function plainText(text: string): { text: string } {
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function locationOf({ file, line, column, endLine, endColumn }: Place): Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

export function formatSarif(
  diagnostics: readonly Diagnostic[],
  rules: readonly Rule[],
  version: string,
): Log {
  const results = diagnostics.map((diagnostic): Result => ({
    ruleId: diagnostic.rule,
    ruleIndex: rules.findIndex(({ id }) => id === diagnostic.rule),
    level: LEVELS[diagnostic.severity],
    message: plainText(diagnostic.message),
    locations: [locationOf(diagnostic)],
    relatedLocations: diagnostic.related?.map((other, id) => ({
      id,
      ...locationOf(other),
      message: plainText(other.message),
    })),
    properties: diagnostic.witness === undefined ? undefined : { witness: diagnostic.witness },
  }));
  const descriptors = rules.map(({ id, severity, documentation }) => ({
    id,
    shortDescription: { text: documentation.split('\n\n', 1)[0]!.replaceAll('\n', ' ') },
    fullDescription: { text: documentation.replace(/\s+/g, ' ') },
    help: { text: documentation, markdown: documentation },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'oma-triggers', version, rules: descriptors } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
