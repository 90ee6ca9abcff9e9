import { platform } from '#platform';
import { config } from '@vscode/l10n';

type Bundle = Record<string, string>;

/** The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`. */
export function languageOf(locale: string | undefined): string | undefined {
  return /^[a-z]{2}(?![a-z])/i.exec(locale ?? '')?.[0].toLowerCase();
}

export function localeOfEnvironment(): string | undefined {
  return platform.env('LC_ALL') || platform.env('LC_MESSAGES') || platform.env('LANG');
}

/**
 * Translates every later message. A locale that is given as a function is asked for at the first message, and the
 * bundle is read then: most runs of the hook have nothing to say.
 */
export function loadLanguage(locale: string | undefined | (() => string | undefined)): void {
  let bundle: Bundle | undefined;
  function readBundle(): Bundle {
    // Finding the locale may itself make a message, which then stays in English.
    bundle = {};
    const language = languageOf(typeof locale === 'function' ? locale() : locale);
    return JSON.parse((language && platform.translations(language)) ?? '{}') as Bundle;
  }
  config({ contents: new Proxy<Bundle>({}, { get: (_, key: string) => (bundle ??= readBundle())[key] }) });
}
