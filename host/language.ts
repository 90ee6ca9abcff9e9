import { config } from '@vscode/l10n';
import { join } from 'node:path';
import { readText } from './read-text';

/** Translates every later message, for a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`. English needs no bundle. */
export function loadLanguage(locale: string | undefined): void {
  const language = /^[a-z]{2}(?![a-z])/i.exec(locale ?? '')?.[0].toLowerCase();
  const contents = language && readText(join(__dirname, 'l10n', `bundle.l10n.${language}.json`));
  if (contents) config({ contents });
}
