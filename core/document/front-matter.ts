import type { Document } from './document';
import { parseYaml } from './yaml';

/** The YAML between a Markdown file's opening `---` lines, with the offsets of the whole file. */
export function parseFrontMatter(text: string): Document {
  const end = /^---[ \t]*\r?\n/.test(text) ? text.search(/(?<=\n)---[ \t]*\r?$/m) : -1;
  return { ...parseYaml(text.slice(0, Math.max(end, 0))), text };
}
