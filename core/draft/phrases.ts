/** The phrases that a description gives as what a user might say. */
import type { Runnable } from '../catalogue/runnable';
import { stringsOf } from '../collections';
import { valueAt } from '../document/document';
import { documentOf } from '../project/project';
import { namesHandedTo, sentencesOf } from '../skills/sentences';
import { namesOf } from '../skills/skill';
import { isFunctionWord, isTooCommon, koreanStem, wordsOf } from './common-words';

const QUOTED =
  /(?<![a-z\d])(?:"(?=\S)([^"]+)"|“([^”]+)”|'(?=\S)((?:[^']|'(?=[a-z]))+)'|‘([^’]+)’|「([^」]+)」)/gi;
/** "Triggers on: a, b, c" needs no quotes. */
const LISTED = /(?:\btriggers?(?: on| words| phrases| include)?|\bkeywords?|트리거|키워드) ?[:：](.+)/is;
/** Of "Use for schema design, query optimization, or …", the items of two words are what people call the work. */
const SUBJECTS = /(?:^use (?:it |this skill )?for|\b(?:triggers on|mentions|asks about)) (.+,.+)/is;
/** Of "Use when the user mentions Gmail, …", a product's name is enough. */
const MENTIONED = /\b(?:triggers on|mentions) (.+)/is;
const PRODUCT = /^[A-Z][A-Za-z\d]+\.?$/;
/** What follows is what the skill is not for. */
const TURN = /\b(?:not|never|except|unlike|rather than|instead of)\b/i;
/** The part of "run the pipeline on X" that differs from prompt to prompt. */
const OPEN_END = /(?: (?:[XYZ]|<[^>]*>|\[[^\]]*\]|\{[^}]*\}))?(?:\.{3}|…)?[.!?]*$/;
const DANGLING = /(?: (?:a|an|the|my|for|on|of|to|into|with|about|from|in))+$/i;
/** Nobody types both sides of "merging/trimming", as they do of "CI/CD". */
const ALTERNATIVES = /[^A-Z]\/|\/[^A-Z]/;
const PLAIN_WORDS = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '+#._/-]*$/u;
/** Nobody types a longer phrase word for word. */
const MOST_WORDS = 5;
const LONGEST = 50;

function phrasesIn(sentence: string): string[] {
  const masked = sentence.replace(QUOTED, (quote) => '"'.repeat(quote.length));
  const end = TURN.exec(masked)?.index;
  const quoted = [...sentence.slice(0, end).matchAll(QUOTED)].map((found) => found.slice(1).find(Boolean)!);
  const itemsOf = (list: RegExp): string[] =>
    list.exec(masked.slice(0, end))?.[1]!.split(/[,、，] ?(?:or |and )?/) ?? [];
  const isSubject = (item: string): boolean => /^\S+ \S+$/.test(item) && !wordsOf(item).some(isFunctionWord);
  return [
    ...quoted,
    ...itemsOf(LISTED),
    ...itemsOf(MENTIONED).filter((item) => PRODUCT.test(item)),
    ...itemsOf(SUBJECTS).filter(isSubject),
  ];
}

function keywordFor(written: string): string | undefined {
  const phrase = written
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/,$/, '')
    .replace(OPEN_END, '')
    .replace(DANGLING, '');
  const isPlain = PLAIN_WORDS.test(phrase) && !ALTERNATIVES.test(phrase) && !/\b[XYZ]\b/.test(phrase);
  if (!isPlain || phrase.length > LONGEST || phrase.split(' ').length > MOST_WORDS) return undefined;
  const stem = koreanStem(phrase);
  return isTooCommon(stem) ? phrase : stem;
}

/** `names` are those of all skills: a sentence that sends the reader to another holds that one's phrases. */
export function quotedPhrases(runnable: Runnable, names: ReadonlySet<string>): string[] {
  const isOther = (name: string): boolean => names.has(name) && !namesOf(runnable).includes(name);
  return sentencesOf(runnable.fields)
    .filter(
      ({ text, excludes }) =>
        !excludes && namesHandedTo({ text: text.replace(QUOTED, '""'), excludes }, isOther).length === 0,
    )
    .flatMap(({ text }) => phrasesIn(text))
    .flatMap((written) => keywordFor(written) ?? []);
}

/** Its `triggers` list, where that is not compiled: an installed skill's, or one for another tool. */
export function listedPhrases({ file }: Runnable): string[] {
  return stringsOf(file && valueAt(documentOf(file).value, ['triggers'])).flatMap(
    (written) => keywordFor(written) ?? [],
  );
}
