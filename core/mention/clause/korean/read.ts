import * as ko from '../../cues/korean';
import type { WordList } from '../../word-list';
import { cue, endsSentence, type Cue, type Sentence, type Verdict } from '../sentence';
import { isPast, readEnding, runVerbAt, type RunVerb } from './verb';

/** The particle after a noun of the list ('' for none), if `word` is such a noun. */
function particleAfter(nouns: WordList, word = ''): string | undefined {
  const length = nouns.prefixOf(word);
  const rest = word.slice(length);
  return length > 0 && (rest === '' || ko.PARTICLES.has(rest)) ? rest : undefined;
}

/** The keyword's particle, and the first word after its noun phrase: "aidlc 단계를", "aidlc랑 lint는". */
function nounPhrase({ words, spans, at, last }: Sentence): { particle: string; next: number } {
  let next = at + 1;
  let particle = '';
  const word = words[next] ?? '';
  const isAttached = spans[next]?.start === spans[at]!.end;
  if (ko.PARTICLES.has(word) && word !== '하고' && (isAttached || word !== '이')) particle = words[next++]!;
  const ofWorkflow = particle === '' ? particleAfter(ko.WORKFLOWS, words[next]) : undefined;
  if (ofWorkflow !== undefined) return { particle: ofWorkflow, next: next + 1 };
  if (!ko.JOINING_PARTICLES.has(particle) || next + 1 >= last || isInquiry(words[next]!))
    return { particle, next };
  const sibling = words[next]!;
  return { particle: sibling.slice(sibling.length - ko.PARTICLES.suffixOf(sibling)), next: next + 1 };
}

function isInquiry(word: string): boolean {
  return ko.INQUIRIES.prefixOf(word) > ko.NOT_INQUIRIES.prefixOf(word) || word === '뭔가요';
}

const closesClause = (word: string): boolean =>
  word === ',' || ko.CONNECTIVES.suffixOf(word) > 0 || isPast(word);

/** "빼먹지 말고", "끄면 안 돼": the stopping is itself forbidden. */
function isForbidden({ words }: Sentence, index: number): boolean {
  return /지는?[마말않]|면안/.test(
    words
      .slice(index, index + 3)
      .join('')
      .slice(0, words[index]!.length + 3),
  );
}

function readVerb(sentence: Sentence, index: number, { form, length }: RunVerb): Verdict {
  const { words, first, asks, last } = sentence;
  const text = words.slice(index, Math.min(last, index + length + 1)).join('');
  if (words[index - 1] === '안' || words[index - 1] === '못') {
    const isUrged = text.includes('면안') || (asks && /[래까]요?$/.test(text));
    return isUrged ? 'request' : cue('negated', index - 1, 2);
  }
  if (form === 'joined') {
    const ending = readEnding(sentence);
    const isApart = words.slice(index + 1, last).includes(',');
    return isApart ? 'request' : (ending ?? 'request');
  }
  if (form === 'intended') {
    const later = words.findIndex(
      (word, place) => place >= first && place < index && (ko.LATER.has(word) || word === '다음'),
    );
    return later < 0 ? 'request' : cue('plan', later);
  }
  // A question mark turns "돌리면 돼" into a question, and "돌려주면 안 돼" into a plea.
  if (asks && form === 'negated' && /면안(?:돼|되나|될)/.test(text) && text.includes('주')) return 'request';
  if (asks && form === 'request' && /[면야][돼되됩해하]/.test(text) && !/[주줘]|않/.test(text))
    return cue('question', index, length);
  return form === 'request' ? form : cue(form, index, length);
}

/** A sign that the word at `index` talks about the keyword. A verb of running can still outweigh it. */
function signAt({ words, last, at }: Sentence, index: number, adjacent: boolean): Cue | undefined {
  const word = words[index]!;
  if (isInquiry(word) && !/^어[때떄떰]/.test(word)) return cue('question', index);
  if (isPast(word) || ko.STATES.prefixOf(word)) return cue('report', index);
  if ((word === '안' || word === '못') && index + 1 < last) return cue('report', index, 2);
  if (!adjacent) return undefined;
  if (ko.HANDLING.prefixOf(word) && (word.length > 2 || index + 1 < last || word.endsWith('줘')))
    return cue('subject', index);
  // With nothing after it, the noun may be a hint: "배포 설정".
  const isBare = index + 1 === last && index === at + 1;
  return !isBare && particleAfter(ko.ARTEFACTS, word) !== undefined ? cue('subject', index) : undefined;
}

/** "왜", "어떻게" and the like before the keyword, in its own clause. */
function inquiryBefore({ words, first, at }: Sentence): Cue | undefined {
  for (let index = at - 1; index >= first; index--) {
    const word = words[index]!;
    if (closesClause(word) || word.endsWith('지')) break;
    if (/^(?:왜|어떻게|언제|어떤|누가|어디서)$/.test(word)) return cue('question', index);
  }
  return undefined;
}

/** After a mention, "다시 돌려줘" with no other object still asks for the keyword. */
function isAskedForLater(sentence: Sentence, from: number): boolean {
  const { words } = sentence;
  let opens = true;
  for (let index = from; index < words.length; index++) {
    const word = words[index]!;
    const verb =
      opens && !ko.ADVERBS.has(word) ? runVerbAt(sentence, index, words[index - 1] === '다시') : undefined;
    if (verb) return verb.form === 'request' && !word.startsWith('써') && !word.startsWith('가');
    opens = endsSentence(word) || closesClause(word) || (opens && ko.ADVERBS.has(word));
  }
  return false;
}

/** Korean puts the verb last, so the first predicate after the keyword is the one that governs it. */
function readPredicate(sentence: Sentence, particle: string, next: number): Verdict {
  const { words, last, asks } = sentence;
  const isTool = ko.TOOL_PARTICLES.has(particle);
  let sign: Cue | undefined;
  let distance = 0;
  for (let index = next; index < last; index++) {
    const word = words[index]!;
    if (ko.ADVERBS.has(word)) continue;
    // A list of bare words is a request, whatever the other words are.
    if (word === ',' && distance === 0 && !asks && !ko.ASKING_ENDINGS.suffixOf(words[last - 1]!))
      return undefined;
    if (word === ',' && distance === 0) continue;
    const adjacent = distance === 0;
    const refuses =
      ko.EXCLUSIONS.prefixOf(word) > 0 || (word === '필요' && words[index + 1]?.startsWith('없'));
    const stops =
      ko.STOPS.prefixOf(word) > 0 &&
      !isTool &&
      (adjacent || (distance < 3 && !sign && particle !== '' && word.length > 2));
    if ((adjacent && refuses) || stops)
      return isForbidden(sentence, index) ? 'request' : cue('negated', index, word === '필요' ? 2 : 1);
    if (ko.GO.prefixOf(word) && !sign && !isPast(word))
      return asks && word.startsWith('필요') ? cue('question', index) : 'request';
    const verb = runVerbAt(sentence, index, !sign || sign.kind !== 'subject');
    if (
      verb &&
      (adjacent || verb.form !== 'report' || closesClause(word) || index + verb.length >= last || !isTool)
    ) {
      const verdict = readVerb(sentence, index, verb);
      const isOutweighed =
        verb.strong &&
        verb.form === 'request' &&
        !word.startsWith('써') &&
        (sign?.kind !== 'question' || !asks);
      return verdict === 'request' && sign && !isOutweighed ? sign : verdict;
    }
    if (!isTool || (asks && isInquiry(word)))
      sign ??= signAt(sentence, index, adjacent || (distance === 1 && particle === '의'));
    if (closesClause(word)) return sign ?? (isTool || particle === '' ? readEnding(sentence) : undefined);
    if (word !== '안' && word !== '못' && !ko.LATER.has(word)) distance++;
  }
  return sign ?? readEnding(sentence);
}

function readRole(sentence: Sentence): Verdict {
  const { words, last } = sentence;
  const { particle, next } = nounPhrase(sentence);
  const word = next < last ? words[next]! : '';
  if (ko.ABOUT.prefixOf(word)) return cue('subject', next);
  const verdict = readPredicate(sentence, particle, next);
  if (typeof verdict === 'object') return verdict;
  const inquiry = inquiryBefore(sentence);
  if (inquiry && !/[줘봐]$|세요$/.test(words[last - 1]!)) return inquiry;
  if (particle === '의') return verdict ?? cue('subject', next - 1);
  if (!ko.SUBJECT_PARTICLES.has(particle)) return verdict;
  const isWanted = /필요|좋겠|좋을|낫겠|나을|맞겠|[하되]게|도록|차례|먼저/.test(
    words.slice(next, last).join(''),
  );
  return isWanted ? 'request' : cue('report', Math.max(next - 1, last - 1));
}

export function readKorean(sentence: Sentence): Verdict {
  const verdict = readRole(sentence);
  if (typeof verdict !== 'object' || (verdict.kind === 'negated' && sentence.words[verdict.index] !== '안'))
    return verdict;
  const from = Math.max(sentence.at, verdict.index + verdict.length - 1);
  const opening = sentence.words.findIndex(
    (word, index) => index >= from && (endsSentence(word) || closesClause(word)),
  );
  return opening >= 0 && isAskedForLater(sentence, opening + 1) ? 'request' : verdict;
}
