/** A match in words, with spans in the prompt as it was typed. */
import { t } from '@vscode/l10n';
import { describeMention } from '../mention/describe';
import { printable, quote, quoteAll } from '../text/display';
import { originalSpans } from '../text/fold';
import type { Span } from '../text/span';
import type { Layer, Row, Table } from '../triggers/table';
import { triggerName } from '../triggers/trigger';
import { describeBypass } from './describe-bypass';
import { match, type Bypass, type Candidate, type Verdict } from './match';

export interface ExplainedTrigger {
  readonly row: Row;
  readonly outcome: 'won' | 'outranked' | Exclude<Verdict['type'], 'fires'>;
  readonly reason: string;
  readonly keyword: string;
  readonly keywordSpan: Span;
  readonly hintSpan?: Span;
  /** For a mention: the code block, quotation or clause that was passed over. */
  readonly ignoredSpan?: Span;
}

export interface Explanation {
  readonly command: string | null;
  readonly summary: string;
  readonly bypass?: Bypass;
  /** The winner first, then the others by rank. */
  readonly triggers: readonly ExplainedTrigger[];
}

export function layerName(layer: Layer): string {
  return layer === 'personal' ? t('personal') : layer === 'project' ? t('project') : t('built-in');
}

export function whyOutranked(loser: Row, winner: Row): string {
  const name = printable(triggerName(winner.trigger));
  const [low, high] = [loser.trigger.priority ?? 0, winner.trigger.priority ?? 0];
  if (loser.layer !== winner.layer)
    return t('outranked by {0}, of the {1} layer', name, layerName(winner.layer));
  if (low !== high) return t('outranked by {0}: priority {1} over {2}', name, high, low);
  return t('outranked by {0}, which has the same priority and comes first', name);
}

function reasonFor(
  candidate: Candidate,
  winner: Candidate | undefined,
  text: (span: Span) => string,
): string {
  const { row, verdict, span } = candidate;
  switch (verdict.type) {
    case 'fires':
      if (candidate !== winner) return whyOutranked(row, winner!.row);
      return verdict.hint
        ? t('matched {0} with the hint {1}', quote(text(span)), quote(text(verdict.hint)))
        : t('matched {0}', quote(text(span)));
    case 'mention': {
      const { kind, cue } = verdict.mention;
      return describeMention(kind, cue && text(cue));
    }
    case 'missing-hint':
      return t('needs one of the hints {0}', quoteAll(row.trigger.hints));
    case 'missing-context':
      return t('also needs {0}', quoteAll(verdict.missing));
    case 'invalid':
      return t('skipped as invalid: {0}', row.trigger.problems[0]?.message ?? t('The command is unsafe.'));
    case 'replaced':
      return t('replaced by the trigger for the same command in {0}', verdict.by.file);
    case 'overridden':
      return t('its keyword belongs to {0} in {1}', printable(triggerName(verdict.by)), verdict.by.file);
  }
}

export function explain(table: Table, text: string): Explanation {
  const { prompt, bypass, candidates, winner } = match(table, text);
  if (bypass) return { command: null, summary: describeBypass(bypass, table), bypass, triggers: [] };
  if (candidates.length === 0)
    return { command: null, summary: t('No suggestion: no keyword occurs.'), triggers: [] };

  const toOriginal = originalSpans(prompt);
  const typed = (span: Span): string => {
    const { start, end } = toOriginal(span);
    return text.slice(start, end);
  };
  const ordered = winner ? [winner, ...candidates.filter((other) => other !== winner)] : candidates;
  const triggers = ordered.map((candidate): ExplainedTrigger => {
    const { row, verdict, span, keywordIndex } = candidate;
    return {
      row,
      outcome: verdict.type !== 'fires' ? verdict.type : candidate === winner ? 'won' : 'outranked',
      reason: reasonFor(candidate, winner, typed),
      keyword: row.trigger.keywords[keywordIndex]!,
      keywordSpan: toOriginal(span),
      hintSpan: verdict.type === 'fires' && verdict.hint ? toOriginal(verdict.hint) : undefined,
      ignoredSpan: verdict.type === 'mention' ? toOriginal(verdict.mention.region) : undefined,
    };
  });
  const command = winner?.row.trigger.command ?? null;
  return { command, summary: command ? t('Suggests {0}', command) : t('No suggestion.'), triggers };
}
