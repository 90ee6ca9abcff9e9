/** What a trigger does, shown by example. Every line is the matcher's answer to a prompt. */
import { t } from '@vscode/l10n';
import { groupBy } from '../../core/collections';
import { describeFault } from '../../core/matcher/describe-bypass';
import { explain, layerName, type ExplainedTrigger } from '../../core/matcher/explain';
import { minimalRequests, promptOf } from '../../core/matcher/witness';
import type { Project } from '../../core/project/project';
import { commandFor, hookNote, isForHook } from '../../core/tables/hook-note';
import { markdownCode, markdownText, truncate } from '../../core/text/display';
import { activeKeywords, type Row, type Table } from '../../core/triggers/table';
import { triggerName } from '../../core/triggers/trigger';
import { ClientCommands, type TestPromptArgument } from '../protocol';
import type { TriggerPlace } from '../trigger-at';
import { samplePrompts } from './samples';

const MOST_RIVALS = 3;
/** Invalid and overridden neighbours are passed over, but not without end. */
const MOST_NEIGHBOURS = 30;

interface Trial {
  readonly prompt: string;
  readonly fires: boolean;
  readonly reason: string;
}

function verdictOn(table: Table, row: Row, prompt: string): ExplainedTrigger | undefined {
  return explain(table, prompt).triggers.find((verdict) => verdict.row === row);
}

function tryPrompt(table: Table, row: Row, prompt: string): Trial {
  const { bypass, summary, triggers } = explain(table, prompt);
  const verdict = triggers.find((candidate) => candidate.row === row);
  const reason = verdict?.reason ?? (bypass ? summary : t('the keyword is only part of a longer word'));
  return { prompt, fires: verdict?.outcome === 'won', reason };
}

function requestFor(row: Row): string[] | undefined {
  const [index] = activeKeywords(row);
  const [words] = index === undefined ? [] : minimalRequests(row.trigger, index);
  return words;
}

/** Prompts that ask for both this trigger and a neighbour in rank, and that the matcher gives to the higher. */
function contests(table: Table, row: Row, neighbours: readonly Row[]): Omit<Trial, 'fires'>[] {
  const own = requestFor(row);
  const found = [];
  for (const other of own ? neighbours : []) {
    const theirs = other.trigger.command === row.trigger.command ? undefined : requestFor(other);
    if (!theirs) continue;
    const prompt = promptOf([...new Set([...own!, ...theirs])]);
    const loser = other.rank < row.rank ? row : other;
    const verdict = verdictOn(table, loser, prompt);
    if (verdict?.outcome !== 'outranked') continue;
    found.push({
      prompt,
      reason: loser === row ? verdict.reason : `${triggerName(other.trigger)}: ${verdict.reason}`,
    });
    if (found.length === MOST_RIVALS) break;
  }
  return found;
}

function shown(prompt: string): string {
  return markdownCode(truncate(prompt, 160).replaceAll('\n', ' ⏎ '));
}

function section(title: string, lines: readonly Omit<Trial, 'fires'>[]): string[] {
  const items = lines.map(({ prompt, reason }) => `- ${shown(prompt)} — ${markdownText(reason)}`);
  return items.length > 0 ? [`**${title}**`, items.join('\n')] : [];
}

function testLink(argument: TestPromptArgument): string {
  const query = encodeURIComponent(JSON.stringify([argument])).replace(
    /[()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `[${t('Test a prompt')}](command:${ClientCommands.testPrompt}?${query})`;
}

function heading({ rows }: Table, { trigger, rank, layer }: Row): string {
  const facts = t(
    'rank {0} of {1}, {2} layer, priority {3}',
    rank + 1,
    rows.length,
    layerName(layer),
    trigger.priority ?? 0,
  );
  return `**${markdownCode(truncate(triggerName(trigger), 200))}** · ${facts}`;
}

/** The prompts that the hook answers otherwise than the preview does. */
function hookWarnings(project: Project, table: Table, prompts: readonly string[]): string[] {
  if (!isForHook(project, table)) return [];
  const byNote = groupBy(prompts, (prompt) => hookNote(project, prompt, commandFor(table, prompt)));
  return [...byNote].flatMap(([note, some]) =>
    note === undefined ? [] : [`⚠ **${markdownText(note)}** ${t('For: {0}', some.map(shown).join(' · '))}`],
  );
}

/**
 * Paragraphs of Markdown, the most useful first: an editor shows about twelve lines.
 * With `linkUri`, the heading has a link to Test Prompt.
 */
export function previewTrigger({ project, table, row, part }: TriggerPlace, linkUri?: string): string[] {
  const samples = [...new Set(samplePrompts(row, part))];
  if (table.fault)
    return [
      ...hookWarnings(project, table, samples),
      heading(table, row),
      markdownText(describeFault(table.fault)),
    ];

  const trials = samples.map((prompt) => tryPrompt(table, row, prompt));
  const firing = trials.filter(({ fires }) => fires).map(({ prompt }) => prompt);
  const example = firing[0] ?? trials[0]?.prompt ?? '';
  const link = linkUri === undefined ? '' : ` · ${testLink({ prompt: example, uri: linkUri })}`;

  const isPriority = part.type === 'priority';
  const above = table.rows.slice(Math.max(0, row.rank - MOST_NEIGHBOURS), row.rank).reverse();
  const below = isPriority ? table.rows.slice(row.rank + 1, row.rank + 1 + MOST_NEIGHBOURS) : [];
  const defeats = contests(table, row, above).slice(0, isPriority ? MOST_RIVALS : 1);
  const misses = trials.filter(({ fires }) => !fires);
  const wins = contests(table, row, below);
  const prompts = [...defeats, ...misses, ...wins].map(({ prompt }) => prompt);
  return [
    ...hookWarnings(project, table, [...prompts, ...firing]),
    heading(table, row) + link,
    ...(firing.length > 0 ? [`**${t('Fires on')}** ${firing.map(shown).join(' · ')}`] : []),
    ...section(t('Does not fire on'), [...defeats, ...misses]),
    ...section(t('Wins over'), wins),
  ];
}
