/** Keywords from what a skill or command is called. */
import type { Runnable } from '../catalogue/runnable';
import { groupBy } from '../collections';
import { fold } from '../text/fold';
import { findWord } from '../words/word-index';
import { wordKey } from '../words/word-key';
import { isParticular, isTooCommon, wordsOf } from './common-words';

/** Authors end a name with these, and users leave them off: "github-actions-templates". */
const FILLERS = `patterns? templates? strategies principles techniques best.practices guidelines guide recipes? frameworks?
  foundations implementation excellence skill workflows? expert helper specialist assistant advisor generator builder
  creator writer analyzer reporter optimizer checker writing integration generation creation scaffolding
  configuration setup`;
const FILLER_END = new RegExp(`(?: (?:${FILLERS.split(/\s+/).join('|')}))+$`);
const FILLER_START = /^(?:using|use) /;
/** This many names that start with a coined word make it a label, as in "acme-ref-seo". */
const LEAST_FOR_PREFIX = 3;

const lastPart = ({ name }: Runnable): string => name.slice(name.lastIndexOf(':') + 1);

/** Its name, and the one in its front matter. */
export function ownNames(runnable: Runnable): string[] {
  const labels = runnable.aliases.filter((alias) => !alias.includes(':')).map((alias) => alias.slice(1));
  return [lastPart(runnable), ...labels];
}

/** "team release" for `/team:release`. */
export function qualifiedName({ command }: Runnable): string[] {
  return command.includes(':') ? [command.slice(1).replaceAll(':', ' ')] : [];
}

/** For a name that is too common: prompts that ask for the skill as such. */
export function explicitNames(runnable: Runnable): string[] {
  const name = lastPart(runnable);
  return runnable.kind === 'skill' ? [`${name} skill`, `${name} 스킬`] : [];
}

/** "ADR" for "architecture-decision-records", if its description says so. */
export function acronymOf(runnable: Runnable): string[] {
  const acronym = wordsOf(lastPart(runnable))
    .map((word) => word[0])
    .join('');
  return (runnable.fields.description.match(/\b[A-Z]{3,}(?=s?\b)/g) ?? []).filter(
    (word) => word.toLowerCase() === acronym,
  );
}

const prefixesOf = (words: string[]): string[] =>
  words.slice(1).map((_, end) => words.slice(0, end + 1).join(' '));

/** Gives each name without the label that it shares with its siblings, and without filler. */
export function nameShortener(siblings: readonly Runnable[]): (runnable: Runnable) => string[] {
  const byPrefix = groupBy(
    siblings.flatMap((one) => prefixesOf(wordsOf(lastPart(one)))),
    String,
  );
  const descriptions = new Map(siblings.map((one) => [one, fold(one.fields.description).lower]));
  const says = (one: Runnable, phrase: string): boolean =>
    findWord(wordKey(phrase), descriptions.get(one)!).length > 0;
  // One word fits many requests, so it must be this skill's alone: "paypal" of "paypal-integration".
  const isOwnWord = (runnable: Runnable, word: string): boolean =>
    runnable.kind === 'skill' &&
    !isTooCommon(word) &&
    siblings.every((one) => one === runnable || !descriptions.get(one)!.includes(word));
  return (runnable) => {
    const words = wordsOf(lastPart(runnable));
    const shared = prefixesOf(words).filter((prefix) => byPrefix.get(prefix)!.length >= LEAST_FOR_PREFIX);
    // "python" is no label in "python-packaging": the description says it too.
    const isLabel =
      shared.length > 1 || (shared.length === 1 && isParticular(words[0]!) && !says(runnable, words[0]!));
    const name = words
      .slice(isLabel ? shared.length : 0)
      .join(' ')
      .replace(FILLER_START, '');
    const short = ` ${name}`.replace(FILLER_END, '').trim();
    if (short === '') return [];
    return [says(runnable, short) && (short.includes(' ') || isOwnWord(runnable, short)) ? short : name];
  };
}
