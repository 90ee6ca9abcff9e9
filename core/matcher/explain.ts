/** A match in words, with spans in the prompt as it was typed. */
import { t } from '@vscode/l10n';
import { describeMention } from '../mention/describe';
import { printable, quote, quoteAll } from '../text/display';
import { originalSpans } from '../text/fold';
import type { Span } from '../text/span';
import type { Layer, Row, Table } from '../triggers/table';
import { triggerName, whyInvalid } from '../triggers/trigger';
import { describeBypass } from './describe-bypass';
import { match, type Candidate, type Verdict } from './match';
import type { Bypass } from './search';
import type { Mismatch } from './reading';

export interface ExplainedTrigger {
  readonly row: Row;
  readonly outcome: 'won' | 'outranked' | Exclude<Verdict['type'], 'fires'>;
  /** An outranked topic that the model is told of beside the winner. */
  readonly alsoSuggested?: true;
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
  return { personal: t('personal'), project: t('project'), user: t('user'), default: t('built-in') }[layer];
}

export function whyOutranked(loser: Row, winner: Row): string {
  const name = printable(triggerName(winner.trigger));
  const [low, high] = [loser.trigger.priority ?? 0, winner.trigger.priority ?? 0];
  if (loser.layer !== winner.layer)
    return t('outranked by {0}, of the {1} layer', name, layerName(winner.layer));
  if (low !== high) return t('outranked by {0}: priority {1} over {2}', name, high, low);
  return t('outranked by {0}, which has the same priority and comes first', name);
}

function describeMismatch(cause: Mismatch, typed: string, keyword: string): string {
  switch (cause) {
    case 'exact':
      return t('needs the exact spelling {0}, not {1}', keyword, typed);
    case 'sensitive':
      return t('is sensitive, so it takes no typo or compound of {0}', keyword);
    case 'listed':
      return t('{0} is spelt as another keyword of the table', typed);
    case 'everyday':
      return t('{0} is an everyday word here, not the name of a workflow', typed);
  }
}

function reasonFor(
  candidate: Candidate,
  winner: Candidate | undefined,
  text: (span: Span) => string,
): string {
  const { row, verdict, span, keywordIndex } = candidate;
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
    case 'mismatch':
      return describeMismatch(verdict.cause, quote(text(span)), quote(row.trigger.keywords[keywordIndex]!));
    case 'missing-hint':
      return t('needs one of the hints {0}', quoteAll(row.trigger.hints));
    case 'missing-context':
      return t('also needs {0}', quoteAll(verdict.missing));
    case 'invalid':
      return t('skipped as invalid: {0}', whyInvalid(row.trigger));
    case 'replaced':
      return t('replaced by the trigger for the same command in {0}', verdict.by.file);
    case 'overridden':
      return t('its keyword belongs to {0} in {1}', printable(triggerName(verdict.by)), verdict.by.file);
  }
}

export function explain(table: Table, text: string): Explanation {
  const { prompt, bypass, candidates, winner, otherTopics } = match(table, text);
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
    const alsoSuggested = otherTopics.includes(candidate) || undefined;
    return {
      row,
      outcome: verdict.type !== 'fires' ? verdict.type : candidate === winner ? 'won' : 'outranked',
      alsoSuggested,
      reason: alsoSuggested
        ? t('matched {0}, a topic that the model is told of too', quote(typed(span)))
        : reasonFor(candidate, winner, typed),
      keyword: row.trigger.keywords[keywordIndex]!,
      keywordSpan: toOriginal(span),
      hintSpan: verdict.type === 'fires' && verdict.hint ? toOriginal(verdict.hint) : undefined,
      ignoredSpan: verdict.type === 'mention' ? toOriginal(verdict.mention.region) : undefined,
    };
  });
  const command = winner?.row.trigger.command ?? null;
  return { command, summary: command ? t('Suggests {0}', command) : t('No suggestion.'), triggers };
}
