import type { ClauseKind } from '../mention';
import { classMap } from '../word-lists';
import { byOrigin, within, type AddFeature, type FeatureSource, type ReasonAt } from './features';
import { endsInHangul, isPast, koreanClass, moodOf } from './korean-classes';
import type { Sentence } from './sentence';

const PARTICLE = /^(?:[이가은는을를도만의에로랑와과]|으로|에서|부터|까지|이랑)$/;
/** A later clause asks for what this one only mentions. */
const ASKED_AFTERWARDS =
  /(?:다시|한번더|한번만더|지금|이제)(?:한번|좀)?(?:돌려|실행해|해줘|해봐|켜줘)|재실행해/;
/** A later clause refuses, with no object of its own: "docsync 깨졌으니까 하지 마". */
const REFUSED_AFTERWARDS = /(?: (?:실행)?하| 돌리| 손대| 건드리)지[는도]? ?[마말않]| 안 (?:해|돌려)도|넘어가/;
const DOUBLE_NEGATIVE =
  /(?:빼먹|잊|까먹|빠뜨리|건너뛰|스킵하|생략하)(?:지[마말]|으?면안)|없이.*(?:지[마말]|면안)/;

/** Each beginning of a text, from the shortest. */
function addBeginnings(name: string, text: string, shortest: number, index: number, add: AddFeature): void {
  for (let length = shortest; length <= text.length; length++) add(`${name} ${text.slice(0, length)}`, index);
}

function addBackground(
  { words, at, first, last }: Sentence,
  kinds: readonly string[],
  verb: number,
  add: AddFeature,
): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (index === at) continue;
    const isInside = index >= first && index < last;
    const isNear = index >= at - 3 && index < verb + 3;
    const zone = (index < at ? '<' : '>').repeat(isInside ? (isNear ? 1 : 2) : 3);
    add(`${zone} ${kinds[index]}`, index);
    if (!endsInHangul(word)) continue;
    if (isPast(word)) add(`${zone} -past`, index);
    add(`${zone} -${word.slice(-2)}`, index);
    if (!isInside) continue;
    add(`${zone} -${word.slice(-1)}`, index);
    add(`${zone} ${word.slice(0, 2)}-`, index);
    if (zone === '>')
      for (let start = 1; start < word.length - 2; start++) add(`~${word.slice(start, start + 2)}`, index);
  }
}

export const koreanFeatures: FeatureSource = (sentence, keyword, add) => {
  const { words, spans, at, last } = sentence;
  const kinds = words.map(koreanClass);
  const [word, kind] = [within(sentence, words), within(sentence, kinds)];
  const ending = (index: number, length = 1): string =>
    kind(index) === 'latin' ? 'latin' : word(index).slice(-length);
  const both = byOrigin(add, keyword);
  const [left, right] = [at - 1, at + 1];

  const isAttached = spans[right]?.start === spans[at]!.end;
  const particle = isAttached && PARTICLE.test(word(right)) ? word(right) : '';
  /** The first word of substance after the keyword, which is most often its verb. */
  let verb = particle ? right + 1 : right;
  while (verb < last - 1 && kind(verb) === 'adverb') verb++;
  // Spacing varies from writer to writer, so what follows is also read without it.
  const rest = `${words.slice(verb, last).join('')}$`;
  // As single letters, 했 and 해 begin alike.
  addBeginnings('letters', rest.slice(0, 4).normalize('NFD').slice(0, 8), 3, verb, add);
  addBeginnings('next', rest.slice(0, 5), 1, verb, add);
  if (kind(verb) === 'run') addBeginnings('run', rest.slice(2, 6).normalize('NFD').slice(0, 8), 2, verb, add);
  add(`attached ${isAttached} ${kind(right)}`, right);
  both(`p ${particle}`, right);
  both(`pc ${particle} ${kind(verb)}`, verb);
  add(`pw ${particle} ${word(verb).slice(0, 2)}`, verb);
  add(`pe ${particle} ${ending(verb)}`, verb);
  add(`ce ${kind(verb)} ${ending(verb)}`, verb);
  add(`cee ${kind(verb)} ${ending(verb, 2)}`, verb);
  add(`cc ${kind(verb)} ${kind(verb + 1)}`, verb);
  add(`cec ${kind(verb)} ${ending(verb)} ${kind(verb + 1)}`, verb);
  for (let index = verb; index < verb + 3; index++) {
    const place = index - verb;
    add(`${place}c ${kind(index)}`, index);
    add(`${place}s ${word(index).slice(0, 2)}`, index);
    add(`${place}e ${ending(index)}`, index);
    add(`${place}ee ${ending(index, 2)}`, index);
    add(`${place}m ${moodOf(word(index))}`, index);
  }

  add(`w< ${word(left)}`, left);
  both(`c< ${kind(left)}`, left);
  both(`e< ${ending(left)}`, left);
  add(`ee< ${ending(left, 2)}`, left);
  add(`c<< ${kind(left - 1)}`, left - 1);
  add(`e|c ${ending(left)} ${kind(verb)}`, left);
  add(`attached< ${spans[left]?.end === spans[at]!.start}`, left);

  // The last word gives the whole sentence its mood.
  const end = last - 1;
  const asks = words[last] === '?';
  const mood = end === at ? 'none' : moodOf(word(end));
  const distance = Math.min(4, last - verb);
  for (const length of [1, 2, 3]) add(`end${length} ${ending(end, length)}`, end);
  add(`end? ${ending(end)} ${asks}`, end);
  add(`endc ${kind(end)} ${distance}`, end);
  both(`mood ${mood} ${asks} ${distance}`, end);
  both(`moodp ${mood} ${particle}`, end);
  add(`moodc ${mood} ${kind(verb)}`, end);
  add(`moodv ${mood} ${rest.slice(0, 2)}`, end);
  add(`moode ${mood} ${ending(verb)}`, end);
  if (ASKED_AFTERWARDS.test(words.slice(verb + 1).join(''))) both('afterwards', at);
  if (REFUSED_AFTERWARDS.test(words.slice(at).join(' ')))
    for (const each of ['', particle, moodOf(word(verb))]) both(`refused ${each}`, at);
  if (DOUBLE_NEGATIVE.test(rest.slice(0, 16))) both('doubled', at);
  addBackground(sentence, kinds, verb, add);
};

const reasonOfClass = classMap<ClauseKind>({
  negated: 'not',
  question: 'question ?',
  report: 'trouble past become',
  plan: 'later',
  subject: 'artefact change look',
});

export const koreanReason: ReasonAt = ({ words, at }, index) => {
  const word = words[index]!;
  const reports = isPast(word) || (index === at + 1 && (word === '이' || word === '가'));
  return [
    reasonOfClass(koreanClass(word)) ??
      (moodOf(word) === 'promise' ? 'plan' : reports ? 'report' : undefined),
  ];
};
