import * as ko from '../../cues/korean';
import { cue, type Cue, type Sentence, type Verdict } from '../sentence';
import { isPast, runVerbAt } from './conjugation';
import { isInquiry, particleAfter, type NounPhrase } from './noun';
import { isForbiddenWithout, readEnding, readRunVerb } from './verb';

export const closesClause = (word: string): boolean =>
  word === ',' || ko.CONNECTIVES.suffixOf(word) > 0 || isPast(word);

/** "말고", "필요 없어" or a verb of stopping at `index`. */
function readRefusal(sentence: Sentence, index: number, adjacent: boolean, mayStop: boolean): Verdict {
  const { words } = sentence;
  const word = words[index]!;
  const text = words.slice(index, index + 3).join('');
  const exclusion = adjacent ? ko.EXCLUSIONS.prefixOf(text) : 0;
  if (!exclusion && !(mayStop && ko.STOPS.prefixOf(word))) return undefined;
  if (ko.PROHIBITIONS.test(text.slice(0, word.length + 2))) return 'request';
  if (word.startsWith('없이') && isForbiddenWithout(sentence, index + 1)) return 'request';
  return cue('negated', index, exclusion > word.length ? 2 : 1);
}

/** A sign that the word at `index` talks about the keyword. A verb of running can still outweigh it. */
function signAt({ words, last, at }: Sentence, index: number, adjacent: boolean): Cue | undefined {
  const word = words[index]!;
  if (isInquiry(word)) return cue('question', index);
  // In "autofix 실패하는 테스트 고쳐줘" it is the tests that fail, unlike in "실패하는 이유".
  const describes =
    !closesClause(word) && ko.ADNOMINALS.suffixOf(word) > 0 && !ko.FACTS.prefixOf(words[index + 1]);
  const isState = ko.STATES.prefixOf(word) > 0 && !describes && !ko.FAVOUR.test(word);
  if (isState || isPast(word)) return cue('report', index);
  if (ko.NOT.has(word) && index + 1 < last) return cue('report', index, 2);
  // "결과가 필요해" asks for the run that gives it.
  if (ko.NEEDING.prefixOf(words[index + 1]) && ko.OUTCOMES.prefixOf(word)) return undefined;
  // A noun with nothing after it may be a hint: "배포 설정".
  if (!adjacent || (index === at + 1 && index + 1 === last && word.length <= 3 && !word.endsWith('줘')))
    return undefined;
  const isHandled = ko.HANDLING.prefixOf(word) > 0 || particleAfter(ko.ARTEFACTS, word) !== undefined;
  return isHandled ? cue('subject', index) : undefined;
}

/** "docsync 로고 그려줘": the verb at `index` makes or changes a thing that belongs to the keyword. */
function otherObject({ words, at, first }: Sentence, particle: string, index: number): Cue | undefined {
  if (particle !== '' && particle !== '에') return undefined;
  const between = words.slice(at + 1, index);
  if (between.some((word) => word.endsWith('로') || ko.DEMONSTRATIVES.has(word))) return undefined;
  if (between.every((word) => ko.MANNER_ENDINGS.suffixOf(word) || ko.ADVERBS.has(word))) return undefined;
  // In "autopilot 로그인 만들어줘" the keyword may be a mode, put before its task.
  const mayBeMode = particle === '' && (at === first || !ko.DESCRIBING_ENDINGS.suffixOf(words[at - 1]));
  const makes = ko.CHANGING.prefixOf(words[index]) || (!mayBeMode && ko.MAKING.prefixOf(words[index]));
  return makes ? cue('subject', index) : undefined;
}

/** Korean puts the verb last, so the first predicate after the keyword is the one that governs it. */
export function readPredicate(sentence: Sentence, { particle, next }: NounPhrase): Verdict {
  const { words, last, asks } = sentence;
  // In "ultrawork 이 버그 찾아줘" the verb has another object, so the keyword is its tool.
  const isTool =
    ko.TOOL_PARTICLES.has(particle) || (particle === '' && ko.DEMONSTRATIVES.has(words[next]) && !asks);
  let sign: Cue | undefined;
  let nouns = 0;
  for (let index = next; index < last; index++) {
    const word = words[index]!;
    const adjacent = nouns === 0;
    if (ko.ADVERBS.has(word)) continue;
    if (word === ',' && adjacent) {
      // A list of bare words is a request, whatever the other words are.
      if (!asks && !ko.ASKING_ENDINGS.suffixOf(words[last - 1])) return undefined;
      continue;
    }
    const mayStop =
      !isTool &&
      (adjacent ||
        (nouns < 3 && !sign && (particle !== '' || word.endsWith('줘') || ko.MUTING.prefixOf(word) > 0)));
    const refusal = readRefusal(sentence, index, adjacent, mayStop);
    if (refusal) return refusal;
    if (!sign && ko.GO.prefixOf(word) && !isPast(word)) {
      return asks && word.startsWith('필요') ? cue('question', index) : 'request';
    }
    // After a noun of its own, 쓰다 is to write that noun.
    if (
      !adjacent &&
      particle === '' &&
      nouns < 3 &&
      ko.WRITES.prefixOf(word) &&
      !words[index - 1]!.endsWith('로')
    )
      return sign ?? cue('subject', index);
    const verb = runVerbAt(sentence, index, sign?.kind !== 'subject');
    // In "tdd로 쓰는 코드를 고쳐줘" the verb only describes a noun.
    const describes = verb?.form === 'report' && isTool && !closesClause(word) && index + verb.length < last;
    if (verb && (adjacent || !describes)) {
      const verdict = readRunVerb(sentence, index, verb);
      const outweighs =
        verb.strong &&
        verb.form === 'request' &&
        !ko.WRITING.prefixOf(word) &&
        !(asks && sign?.kind === 'question');
      const isNegation = sign?.index === index - 1 && sign.length === 2;
      return verdict === 'request' && sign && !outweighs && !isNegation ? sign : verdict;
    }
    if (!isTool || (asks && isInquiry(word))) sign ??= signAt(sentence, index, adjacent);
    if (!isTool && !adjacent) sign ??= otherObject(sentence, particle, index);
    if (closesClause(word))
      return sign ?? (isTool || particle === '' ? readEnding(sentence, true) : undefined);
    if (!ko.NOT.has(word) && !ko.LATER.has(word)) nouns++;
  }
  if (!sign && particle !== '' && !isTool && ko.POSTPONING.prefixOf(words[last - 1]))
    return cue('plan', last - 1);
  return sign ?? (next < last ? readEnding(sentence, isTool) : undefined);
}
