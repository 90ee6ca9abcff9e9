import { wordSet } from '../word-lists';
import { englishClass, partOfSpeech } from './english-classes';
import { within } from './features';
import type { Sentence } from './sentence';

/** A rough parse around the keyword. The numbers are indexes of the sentence's words. */
export interface Parse {
  /** A word, its class and its part of speech. Each is `^` before the sentence and `$` after it. */
  readonly word: (index: number) => string;
  readonly kind: (index: number) => string;
  readonly part: (index: number) => string;
  readonly kinds: readonly string[];
  /** The class of the word that opens the keyword's noun phrase, or "bare". */
  readonly determiner: string;
  /** The word before that phrase. */
  readonly governor: number;
  /** The verb that would ask for the work: "run" in "run the docsync", or else the keyword itself. */
  readonly verb: number;
  /** The word before that verb, adverbs aside. */
  readonly lead: number;
  /** The word after the nouns that the keyword may describe. */
  readonly phraseEnd: number;
  readonly clauseStart: number;
  readonly clauseEnd: number;
  /** The first word from an index on that is no "ok", "now" or "and". */
  readonly headFrom: (index: number) => number;
}

export const BREAKS = wordSet(', : • and then but so if when or');
const OPENERS = wordSet('filler adverb • number , and then but so : -ly');
const MODIFIERS = wordSet('thorough past word name number " -ed');
const RUN_VERBS = wordSet('run running ran light make');
const PARTICLES = wordSet('up off me it us to into with');
const LONGEST_PHRASE = 5;

export function parseEnglish(sentence: Sentence): Parse {
  const { words, at, first, last } = sentence;
  const kinds = words.map(englishClass);
  const word = within(sentence, words);
  const kind = within(sentence, kinds);
  const part = within(sentence, kinds.map(partOfSpeech));
  const back = (index: number, skips: (index: number) => boolean): number => {
    while (index >= first && skips(index)) index--;
    return index;
  };

  let governor = back(at - 1, (index) => at - index < LONGEST_PHRASE && MODIFIERS.has(kind(index)));
  const determiner = part(governor) === 'D' ? kind(governor--) : 'bare';
  if (determiner === 'bare' && governor < first) governor = at - 1;
  // "kick off", "give me" and "switch to" are one verb, but "run to" is none.
  const object = back(governor, (index) => at - index < LONGEST_PHRASE && PARTICLES.has(word(index)));
  const isJoined = word(governor) !== 'to' || /^(?:switch|go|proceed)/.test(word(object));
  const verb = RUN_VERBS.has(kind(object)) && part(object - 1) !== 'D' && isJoined ? object : at;
  const lead = back(verb - 1, (index) => part(index) === 'A');

  let phraseEnd = at + 1;
  while (phraseEnd < at + 4 && (part(phraseEnd) === 'N' || kind(phraseEnd) === 'workflow')) phraseEnd++;
  const clauseStart = back(at - 1, (index) => !BREAKS.has(kind(index))) + 1;
  let clauseEnd = at + 1;
  while (clauseEnd < last && !BREAKS.has(kind(clauseEnd))) clauseEnd++;
  const headFrom = (index: number): number => {
    while (index < at && OPENERS.has(kind(index))) index++;
    return index;
  };
  return {
    word,
    kind,
    part,
    kinds,
    determiner,
    governor,
    verb,
    lead,
    phraseEnd,
    clauseStart,
    clauseEnd,
    headFrom,
  };
}
