import { t } from '@vscode/l10n';
import { MAX_NESTING } from '../limits';

export function isTooDeep(value: unknown, levelsLeft = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levelsLeft === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === 'object' && isTooDeep(child, levelsLeft - 1)) return true;
  }
  return false;
}

export function tooDeepMessage(): string {
  return t('Values are nested more than {0} deep, which is the limit.', MAX_NESTING);
}
