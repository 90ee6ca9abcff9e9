import * as ko from '../../cues/korean';
import type { WordList } from '../../word-list';
import type { Sentence } from '../sentence';

/** The particle after a noun of the list ('' for none), if `word` is such a noun. */
export function particleAfter(nouns: WordList, word = ''): string | undefined {
  const length = nouns.prefixOf(word);
  const rest = word.slice(length);
  return length > 0 && (rest === '' || ko.PARTICLES.has(rest)) ? rest : undefined;
}

export const isInquiry = (word: string): boolean =>
  ko.INQUIRIES.prefixOf(word) > ko.NOT_INQUIRIES.prefixOf(word);

export const isSubject = (word: string): boolean =>
  word.length > 1 && ko.SUBJECT_PARTICLES.suffixOf(word) > 0 && !ko.NOT_SUBJECTS.suffixOf(word);

export interface NounPhrase {
  readonly particle: string;
  /** The index of the first word after the phrase. */
  readonly next: number;
}

/** The keyword's noun phrase, whose particle may sit on a later word: "aidlc 단계를", "aidlc랑 lint는". */
export function nounPhraseOf({ words, spans, at, last }: Sentence): NounPhrase {
  const word = words[at + 1] ?? '';
  // Apart from the keyword, 이 is "this"; 하고 is more often a verb than "and".
  const isAttached = spans[at + 1]?.start === spans[at]!.end;
  if (!ko.PARTICLES.has(word) || word === '하고' || (word === '이' && !isAttached)) {
    const particle = particleAfter(ko.WORKFLOWS, word);
    return particle === undefined ? { particle: '', next: at + 1 } : { particle, next: at + 2 };
  }
  const sibling = words[at + 2]!;
  if (!ko.JOINING_PARTICLES.has(word) || at + 3 >= last || isInquiry(sibling))
    return { particle: word, next: at + 2 };
  return { particle: sibling.slice(sibling.length - ko.PARTICLES.suffixOf(sibling)), next: at + 3 };
}
