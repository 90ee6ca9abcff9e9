import { t } from '@vscode/l10n';
import { MAX_NESTING } from '../limits';

export function isTooDeep(value: unknown, levelsLeft = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levelsLeft === 0) return true;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  // By index: an iterator is slow in code that runs only once, as the hook's does.
  for (let index = 0; index < children.length; index++) {
    if (typeof children[index] === 'object' && isTooDeep(children[index], levelsLeft - 1)) return true;
  }
  return false;
}

export function tooDeepMessage(): string {
  return t('Values are nested more than {0} deep, which is the limit.', MAX_NESTING);
}
