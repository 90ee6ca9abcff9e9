import { t } from '@vscode/l10n';
import type { Row } from '../triggers/table';
import { triggerName } from '../triggers/trigger';
import { firstFew, type Inline, type Item } from './outline';

export function routeChange(before: string | null, after: string | null, { name }: Inline): string {
  return [before, after]
    .map((command) => (command === null ? t('no suggestion') : name(command)))
    .join(' → ');
}

export function rowName({ trigger, layer }: Row, { name }: Inline): string {
  const shown = name(triggerName(trigger));
  if (layer === 'default') return t('{0} (built-in)', shown);
  return layer === 'personal' ? t('{0} (personal)', shown) : shown;
}

export function wordList(list: readonly string[], { words }: Inline): string {
  return firstFew(list, 8, words).join(', ');
}

export function rowWithKeywords(row: Row, inline: Inline): Item {
  return { line: `${rowName(row, inline)}: ${wordList(row.trigger.keywords, inline)}` };
}
