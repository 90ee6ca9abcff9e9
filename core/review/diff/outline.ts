/** A review for people: risks first, then behaviour, then the edits behind it. */
import { t } from '@vscode/l10n';
import { groupBy } from '../../collections';
import { PROJECT_TABLE } from '../../project/file-kind';
import type { Diagnostic } from '../../report/diagnostic';
import type { Row } from '../../triggers/table';
import { andMore, firstFew, type Inline, type Item, type Outline, type Section } from '../outline';
import { routeChange, rowName, rowWithKeywords, wordList } from '../phrases';
import { commandOf, describeUntried, type Reroute } from '../../reroutes/reroutes';
import type { Comparison, Review } from './review';
import type { FieldChange } from './trigger-changes';

const PROMPTS_SHOWN = 4;
const NOTES_SHOWN = 10;

function titleOf(review: Review, { name }: Inline): string {
  const { base, head } = review;
  const all = [review, ...review.nested];
  const sides = `${name(base)} → ${head === undefined ? t('working tree') : name(head)}`;
  if (
    all.some(
      ({ reroutes, risks }) => reroutes.length > 0 || risks.some(({ kind }) => kind === 'uncompiled-route'),
    )
  )
    return t('Triggers, {0}: routing changes', sides);
  if (all.some(({ unreadable, untriedPrompts }) => unreadable.length + untriedPrompts > 0))
    return t('Triggers, {0}: routing cannot be fully compared', sides);
  return t('Triggers, {0}: no change in routing', sides);
}

function notesOf({ stale, unreadable, untriedPrompts }: Comparison, { name }: Inline): string[] {
  return [
    ...unreadable.map((file) =>
      t('{0} is broken on at least one side, so its triggers cannot be compared.', name(file)),
    ),
    ...(untriedPrompts > 0 ? [describeUntried(untriedPrompts)] : []),
    ...(stale
      ? [
          t(
            'This is the table as it would be compiled. The hook reads {0}, which differs.',
            name(PROJECT_TABLE),
          ),
        ]
      : []),
  ];
}

function rerouteItems(reroutes: readonly Reroute[], cause: Reroute['cause'], inline: Inline): Item[] {
  const groups = groupBy(
    reroutes.filter((reroute) => reroute.cause === cause),
    ({ before, after }) => routeChange(commandOf(before), commandOf(after), inline),
  );
  return [...groups].map(([line, group]) => ({
    line,
    details: firstFew(group, PROMPTS_SHOWN, ({ prompt }) => inline.words(prompt)),
  }));
}

/** `combined` reroutes are left out: each repeats a reroute of one keyword, beside some other trigger. */
function pairItems({ reroutes, unlistedPairs }: Comparison, inline: Inline): Item[] {
  return [
    ...rerouteItems(reroutes, 'order', inline),
    ...(unlistedPairs > 0 ? [{ line: andMore(unlistedPairs) }] : []),
  ];
}

/** Long texts are cut at the end, so they start shortly before their first difference. */
function textChange(before: string, after: string, { words }: Inline): string {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = same > 100 ? before.lastIndexOf(' ', same - 30) : -1;
  return [before, after].map((text) => words(start > 0 ? `…${text.slice(start)}` : text)).join(' → ');
}

function listChange(before: readonly string[], after: readonly string[], inline: Inline): string {
  const [old, current] = [new Set(before), new Set(after)];
  const gained = after.filter((word) => !old.has(word));
  const lost = before.filter((word) => !current.has(word));
  return [
    ...(gained.length > 0 ? [t('adds {0}', wordList(gained, inline))] : []),
    ...(lost.length > 0 ? [t('drops {0}', wordList(lost, inline))] : []),
  ].join('; ');
}

function valueChange({ before, after }: FieldChange, inline: Inline): string {
  if (typeof before === 'object' && typeof after === 'object') return listChange(before, after, inline);
  if (typeof before === 'string' && typeof after === 'string') return textChange(before, after, inline);
  return `${String(before)} → ${String(after)}`;
}

function addedItem(row: Row, inline: Inline): Item {
  const { description } = row.trigger;
  return { ...rowWithKeywords(row, inline), details: description ? [inline.words(description)] : [] };
}

export function findingItem(
  { file, line, rule, severity, message, witness }: Diagnostic,
  inline: Inline,
): Item {
  const { name, sentence, words } = inline;
  return {
    line: `${name(`${file}:${line}`)}: ${severity}: ${sentence(message)} (${name(rule)})`,
    details: witness === undefined ? [] : [t('Try the prompt: {0}', words(witness))],
  };
}

function sectionsOf(review: Comparison, inline: Inline): Section[] {
  const { risks, added, removed, unreachable, changed, skills, findings } = review;
  return [
    { heading: t('Risks'), items: risks.map(({ describe }) => ({ line: describe(inline) })) },
    { heading: t('Prompts that change route'), items: rerouteItems(review.reroutes, 'keyword', inline) },
    { heading: t('Prompts with two keywords that change route'), items: pairItems(review, inline) },
    { heading: t('Made unreachable'), items: unreachable.map((row) => rowWithKeywords(row, inline)) },
    { heading: t('Added'), items: added.map((row) => addedItem(row, inline)) },
    { heading: t('Removed'), items: removed.map((row) => rowWithKeywords(row, inline)) },
    {
      heading: t('Changed'),
      items: changed.map(({ row, fields }) => ({
        line: rowName(row, inline),
        details: fields.map((change) => `${inline.name(change.field)}: ${valueChange(change, inline)}`),
      })),
    },
    {
      heading: t('Changed skill descriptions'),
      items: skills.map(({ skill, before, after }) => ({
        line: inline.name(skill),
        details: [textChange(before, after, inline)],
      })),
    },
    { heading: t('New findings'), items: findings.map((finding) => findingItem(finding, inline)) },
  ];
}

/** The lines of a project below the root start with its folder, and share the root's headings. */
export function reviewOutline(review: Review): Outline {
  return (inline) => {
    const parts = [{ ...review, folder: '' }, ...review.nested].map((project) => {
      const mark = (line: string): string =>
        project.folder ? `${inline.name(project.folder)}: ${line}` : line;
      const sections = sectionsOf(project, inline).map(({ heading, items }) => ({
        heading,
        items: items.map((item) => ({ ...item, line: mark(item.line) })),
      }));
      return { notes: notesOf(project, inline).map(mark), sections };
    });
    const ignored = review.ignored.map((file) => t('Git ignores {0}, so it is left out.', inline.name(file)));
    return {
      title: titleOf(review, inline),
      notes: firstFew([...ignored, ...parts.flatMap(({ notes }) => notes)], NOTES_SHOWN, String),
      sections: parts[0]!.sections.map(({ heading }, index) => ({
        heading,
        items: parts.flatMap(({ sections }) => sections[index]!.items),
      })),
    };
  };
}
