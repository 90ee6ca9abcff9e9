import { t } from '@vscode/l10n';
import type { Location } from 'vscode-languageclient';
import { layerName } from '../../core/matcher/explain';
import { quoteAll } from '../../core/text/display';
import type { PromptVerdict, TestPromptResult } from '../../server/protocol';
import { label } from '../widgets';

/** One line of an answer, ready for a quick pick or a code lens. */
export interface AnswerLine {
  readonly label: string;
  readonly description: string;
  readonly location?: Location;
}

const ICONS: Record<PromptVerdict['outcome'], string> = {
  won: 'check',
  outranked: 'arrow-down',
  mismatch: 'whole-word',
  mention: 'quote',
  'missing-hint': 'shield',
  'missing-context': 'shield',
  invalid: 'error',
  replaced: 'layers',
  overridden: 'layers',
};

export function summaryLabel({ command, summary }: TestPromptResult): string {
  return `$(${command ? 'pass-filled' : 'circle-slash'}) ${label(summary)}`;
}

export function noteLabel(note: string): string {
  return `$(warning) ${label(note)}`;
}

export function verdictLine({ outcome, name, reason, layer, location }: PromptVerdict): AnswerLine {
  return {
    label: `$(${ICONS[outcome]}) ${label(name)}`,
    description: label(layer === 'default' ? `${layerName(layer)} · ${reason}` : reason),
    location,
  };
}

export function skillLines({ skills }: TestPromptResult): AnswerLine[] {
  return skills.map(({ name, terms, location }) => ({
    label: `$(book) ${label(name)}`,
    description: label(t('a skill that the model may pick, going by {0}', quoteAll(terms))),
    location,
  }));
}
