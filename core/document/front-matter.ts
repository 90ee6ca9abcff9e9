/** A Markdown file's front matter, read as Claude Code reads it, with the offsets of the whole file. */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import { unreadableDocument, type Document } from './document';
import { bareCarriageReturnMessage, parseYaml } from './yaml';

export const MAX_FRONT_MATTER_LENGTH = 200_000;

const FIELD_LINE = /^([A-Za-z_-]+)(:[ \t]+)(\S(?:.*\S)?)/gm;
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /;
const QUOTED = /^(?:".*"|'.*')$|^(?:"[^"]*"|'[^']*')\s+#/;

/** The offset of the closing `---`. Claude Code takes the first one, even in the middle of a line. */
export function frontMatterEnd(text: string): number | undefined {
  const end = /^---[ \t]*\r?\n/.test(text) ? text.indexOf('---', 3) : -1;
  return end < 0 ? undefined : end;
}

/** Claude Code sees no front matter in such a file. */
export function opensWithBareCarriageReturn(text: string): boolean {
  return /^---[ \t]*\r(?!\n)/.test(text);
}

function isList(value: string): boolean {
  return value.startsWith('[') && !parseYaml(value).error;
}

/**
 * Claude Code's second try at YAML that it could not parse: tabs indent, and a top-level value with YAML syntax
 * in it is one line of text. Such values are blanked out and put back afterwards, so that no offset moves.
 */
function parseLeniently(yaml: string): Document | undefined {
  const literals = new Map<string, string>();
  const blanked = yaml
    .replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length))
    .replace(FIELD_LINE, (line, key: string, colon: string, value: string) => {
      if (!YAML_SYNTAX.test(value) || QUOTED.test(value) || isList(value)) return line;
      literals.set(key, value);
      return key + colon + 'x'.repeat(value.length);
    });
  const document = parseYaml(blanked);
  const { value, error } = document;
  if (error || !isRecord(value)) return undefined;
  const runsOn = [...literals.keys()].some((key) => /^x+\s/.test(String(value[key])));
  return runsOn ? undefined : { ...document, value: { ...value, ...Object.fromEntries(literals) } };
}

export function parseFrontMatter(text: string): Document {
  const refuse = (message: string): Document =>
    unreadableDocument('yaml', text, { span: { start: 0, end: 3 }, message });
  if (opensWithBareCarriageReturn(text)) return refuse(bareCarriageReturnMessage());
  const yaml = text.slice(0, frontMatterEnd(text) ?? 0);
  if (yaml.length > MAX_FRONT_MATTER_LENGTH) {
    return refuse(
      t('The front matter is longer than {0} characters, which is the limit.', MAX_FRONT_MATTER_LENGTH),
    );
  }
  const strict = parseYaml(yaml);
  return { ...((strict.error && parseLeniently(yaml)) ?? strict), text };
}
