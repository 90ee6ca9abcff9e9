/** Writes docs/rules.md from the rules themselves. With `--check`, only compares. */
import { readFileSync, writeFileSync } from 'node:fs';
import { RULES } from '../core/rules/check';

const PAGE = 'docs/rules.md';

const summaryOf = (documentation: string): string => documentation.split('\n\n', 1)[0]!.replaceAll('\n', ' ');

const page = `<!-- Written by "npm run docs" from core/rules/. Edit the rule, not this page. -->

# Rules

The editor and \`check\` run the same rules. Errors fail \`check\`; warnings do so only past \`--max-warnings\`.
To change a severity or turn a rule off, see [configuration](configuration.md#project-config).

| Rule | Default | Finds |
| --- | --- | --- |
${RULES.map(({ id, severity, documentation }) => `| [${id}](#${id}) | ${severity} | ${summaryOf(documentation)} |`).join('\n')}

${RULES.map(({ id, documentation }) => `## ${id}\n\n${documentation}`).join('\n\n')}
`;

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is out of date. Run "npm run docs".`);
  process.exitCode = 1;
}
