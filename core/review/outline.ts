/** A report as headings and lists, written once and shown in a terminal or as Markdown. */
import { t } from '@vscode/l10n';
import { markdownCode, markdownText, truncate } from '../text/display';
import { LONGEST_TEXT, PLAIN, type Inline } from '../text/inline';

export type { Inline };

export interface Item {
  readonly line: string;
  readonly details?: readonly string[];
}

export interface Section {
  readonly heading: string;
  readonly items: readonly Item[];
}

export type Outline = (inline: Inline) => {
  readonly title: string;
  readonly notes: readonly string[];
  /** Empty ones are left out. */
  readonly sections: readonly Section[];
};

/** GitHub takes a comment of up to 65,536 characters. */
const COMMENT_ROOM = 55_000;

const code = (text: string): string => markdownCode(truncate(text, LONGEST_TEXT));

const MARKDOWN: Inline = {
  name: code,
  words: code,
  // GitHub finds mentions, references and links even behind a backslash, but not in code.
  sentence: (text) =>
    truncate(text, 4 * LONGEST_TEXT)
      .split(' ')
      .map((word) => (/@|#\d|www\.|:\/\//i.test(word) ? code(word) : markdownText(word)))
      .join(' '),
};

export function andMore(count: number): string {
  return t('… and {0} more', count);
}

/** The first few as lines, then how many are left. */
export function firstFew<T>(items: readonly T[], most: number, lineOf: (item: T) => string): string[] {
  const shown = items.length > most + 1 ? items.slice(0, most) : items;
  return [...shown.map(lineOf), ...(shown === items ? [] : [andMore(items.length - most)])];
}

function itemText({ line, details = [] }: Item, bullet: string, detailBullet: string): string {
  return [bullet + line, ...details.map((detail) => detailBullet + detail)].join('\n');
}

export function renderText(outline: Outline, bold: (text: string) => string): string {
  const { title, notes, sections } = outline(PLAIN);
  const blocks = sections
    .filter(({ items }) => items.length > 0)
    .map(({ heading, items }) => [bold(heading), ...items.map((item) => itemText(item, '  - ', '      '))]);
  return [[bold(title), ...notes], ...blocks].map((lines) => lines.join('\n')).join('\n\n');
}

/** `room` is in characters. What the short sections do not use of their share goes to the long ones. */
export function renderMarkdown(outline: Outline, room = COMMENT_ROOM): string {
  const { title, notes, sections } = outline(MARKDOWN);
  const filled = sections
    .filter(({ items }) => items.length > 0)
    .map(({ heading, items }) => ({ heading, lines: items.map((item) => itemText(item, '- ', '  - ')) }));
  const sizeOf = (lines: readonly string[]): number => lines.join('\n').length;
  const shortestFirst = filled.toSorted((a, b) => sizeOf(a.lines) - sizeOf(b.lines));
  for (const [index, section] of shortestFirst.entries()) {
    let share = room / (filled.length - index);
    const shown = section.lines.filter(({ length }) => (share -= length + 1) >= 0);
    room -= sizeOf(shown);
    if (shown.length < section.lines.length)
      section.lines = [...shown, `- ${andMore(section.lines.length - shown.length)}`];
  }
  const blocks = filled.map(({ heading, lines }) => `### ${heading}\n\n${lines.join('\n')}`);
  return [`## ${title}`, ...notes, ...blocks].join('\n\n');
}
