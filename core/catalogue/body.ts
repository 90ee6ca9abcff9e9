import { MARKDOWN_SILENCING } from '../config/silencing';
import { frontMatterEnd } from '../document/front-matter';
import type { SourceFile } from '../project/project';

/** What follows a skill's front matter, and its offset in the file. Silencings are blanked out. */
export function bodyOf({ text }: SourceFile): { start: number; text: string } {
  const end = frontMatterEnd(text);
  const start = end === undefined ? 0 : end + '---'.length;
  return { start, text: text.slice(start).replace(MARKDOWN_SILENCING, ({ length }) => ' '.repeat(length)) };
}
