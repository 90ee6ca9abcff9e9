import type { ClauseKind } from '../mention';
import { classMap, wordSet } from '../word-lists';
import { englishClass } from './english-classes';
import { BREAKS, parseEnglish, type Parse } from './english-parse';
import { ASKED_AFTERWARDS, DOUBLE_NEGATIVE, INVITATION, REFUSED_AFTERWARDS, WANTED } from './english-phrases';
import { byOrigin, type AddFeature, type FeatureSource, type Keyword, type ReasonAt } from './features';
import type { Sentence } from './sentence';

/** Left out of a sentence's skeleton. */
const CONTENT = wordSet(`word name number " -ed -s -ing -ly artefact thorough trouble workflow past definite
  article possessive quantifier adverb filler foreign`);
/** They set the scene for a verb, even from afar. */
const FRAMES = wordSet('speaker we you others please question there must when if not');

function addNeighbours({ at }: Sentence, { word, kind }: Parse, keyword: Keyword, add: AddFeature): void {
  const both = byOrigin(add, keyword);
  const [left, right] = [at - 1, at + 1];
  for (const offset of [-2, -1, 1, 2]) add(`w${offset} ${word(at + offset)}`, at + offset);
  for (const offset of [-1, 1, 2, 3]) both(`c${offset} ${kind(at + offset)}`, at + offset);
  add(`ww< ${word(left - 1)} ${word(left)}`, left - 1);
  add(`wc> ${word(right)} ${kind(right + 1)}`, right);
  add(`cw> ${kind(right)} ${word(right + 1)}`, right + 1);
  add(`w|c ${word(left)} ${kind(right)}`, left);
  add(`c|w ${kind(left)} ${word(right)}`, right);
  add(`form< ${keyword.ending} ${kind(left)}`, left);
  add(`form<< ${keyword.ending} ${kind(left - 1)} ${kind(left)}`, left - 1);
  add(`form> ${keyword.ending} ${kind(right)}`, right);
}

/** The keyword's part in its clause. Gives its slot: what kind of word leads up to it, or to its verb. */
function addRole(sentence: Sentence, parse: Parse, keyword: Keyword, add: AddFeature): string {
  const { words, at, first, last } = sentence;
  const { word, kind, part, determiner, governor, verb, lead, phraseEnd } = parse;
  const both = byOrigin(add, keyword);
  const right = at + 1;
  add(`g ${word(governor)}`, governor);
  add(`gd ${word(governor)} ${determiner}`, governor);
  add(`gg ${word(governor - 1)} ${word(governor)}`, governor);
  both(`g> ${kind(governor)} ${part(right)}`, governor);
  add(`gd> ${kind(governor)} ${determiner} ${part(right)}`, governor);
  add(`pd> ${part(governor)} ${determiner} ${part(right)}`, governor);

  const role = verb < at ? kind(verb) : determiner === 'bare' ? keyword.ending || 'verb' : 'noun';
  const acts = /^(?:verb|run|make|light)$/.test(role);
  const invited = INVITATION.test(words.slice(Math.max(first, lead - 4), lead + 1).join(' '));
  const slot = invited ? 'invited' : role === 'noun' ? role : part(lead);
  both(`invited ${invited} ${acts}`, lead);
  both(`role ${role} ${slot}`, lead);
  both(`role> ${slot} ${part(right)} ${role}`, right);
  both(`pp> ${part(right)} ${part(right + 1)}`, right);
  add(`spp> ${slot} ${part(right)} ${part(right + 1)}`, right);
  add(`l ${acts} ${kind(lead)}`, lead);
  add(`ll ${part(lead - 1)} ${kind(lead)} ${acts}`, lead);
  add(`lll ${part(lead - 2)} ${part(lead - 1)} ${kind(lead)}`, lead - 1);
  for (let length = 1, text = ''; length <= 3; length++)
    add(`lead${(text += ` ${word(lead - length + 1)}`)}`, lead - length + 1);
  both(`asks ${words[last] === '?'} ${invited}`, last);
  add(`describes ${kind(phraseEnd - 1)} ${slot}`, phraseEnd - 1);
  if (phraseEnd > right) add(`noun ${word(phraseEnd - 1)}`, phraseEnd - 1);

  if (WANTED.test(words.slice(right, right + 3).join(' '))) both('wanted', right);
  if (DOUBLE_NEGATIVE.test(words.slice(first, at).join(' '))) both('doubled', at);
  const rest = words.slice(right).join(' ');
  if (ASKED_AFTERWARDS.test(rest)) both('afterwards', at);
  if (REFUSED_AFTERWARDS.test(rest)) for (const each of ['', role, slot]) both(`refused ${each}`, at);
  return slot;
}

/** What the clause that begins at `head` does. */
function moodAt({ kind, part }: Parse, head: number): string {
  const [person, next] = [kind(head), kind(head + 1)];
  if (person === 'please' || part(head) === 'V') return 'order';
  if (part(head) === 'M' && (next === 'you' || next === 'we')) return 'order';
  if ((part(head) === 'S' || person === 'you') && (next === 'want' || next === 'must')) return 'wish';
  return part(head) === 'F' || part(head) === 'M' || person === 'question' ? 'question' : part(head);
}

/** How the keyword's clause, the one before it and the whole sentence begin. */
function addClauses({ words, at, first, last }: Sentence, parse: Parse, slot: string, add: AddFeature): void {
  const { word, kind, part, clauseStart, headFrom } = parse;
  const [head, top] = [headFrom(clauseStart), headFrom(first)];
  const [mood, topMood] = [moodAt(parse, head), moodAt(parse, top)];
  for (const [name, index] of Object.entries({ head, top })) {
    add(`${name} ${word(index)}`, index);
    add(`${name} ${word(index)} ${word(index + 1)}`, index);
    add(`${name}c ${kind(index)} ${kind(index + 1)}`, index);
    add(`${name}s ${kind(index)} ${slot}`, index);
  }
  add(`opens ${kind(clauseStart - 1)} ${kind(head)}`, head);
  add(`governs ${kind(head)} ${kind(parse.governor)} ${parse.determiner}`, head);
  add(`mood ${mood} ${slot}`, head);
  add(`moods ${topMood} ${mood} ${slot}`, top);
  add(`mood? ${topMood} ${words[last] === '?'}`, top);
  add(`line ${words[first - 1]} ${parse.kinds[first - 2]} ${top === at}`, first - 2);

  let frame = at - 1;
  while (frame >= first && !FRAMES.has(kind(frame)) && word(frame) !== 'it') frame--;
  add(`frame ${kind(frame)} ${slot}`, frame);
  add(`frame< ${part(frame - 1)} ${kind(frame)}`, frame);
  add(`frame> ${kind(frame)} ${kind(frame + 1)} ${slot}`, frame);
  add(`frame<> ${kind(frame - 1)} ${kind(frame)} ${kind(frame + 1)}`, frame);

  // After "and" or a comma, a verb goes on in the mood of the clause before.
  if (head < parse.verb || clauseStart === first) return;
  const joint = kind(clauseStart - 1);
  let start = clauseStart - 1;
  while (start > first && BREAKS.has(kind(start - 1))) start--;
  while (start > first && !BREAKS.has(kind(start - 1))) start--;
  const before = headFrom(start);
  add(`follows ${moodAt(parse, before)} ${joint}`, before);
  add(`follows< ${kind(start - 1)} ${kind(before)}`, before);
  for (let index = start; index < clauseStart; index++) add(`joins ${kind(index)} ${joint}`, index);
}

/** Every word in reach by where it stands, and the nearest function words in their order. */
function addBackground({ words, at, first, last }: Sentence, parse: Parse, add: AddFeature): void {
  const { kind, kinds, clauseStart, clauseEnd } = parse;
  for (const step of [-1, 1]) {
    let [skeleton, left] = [`skeleton${step}`, step < 0 ? 4 : 2];
    for (let index = at + step; left > 0 && index >= first - 1 && index <= last; index += step) {
      if (CONTENT.has(kind(index))) continue;
      add((skeleton += ` ${kind(index)}`), index);
      left--;
    }
  }
  for (let index = 0; index < words.length; index++) {
    if (index < first || index >= last) add(`${index < first ? '<<<' : '>>>'} ${kinds[index]}`, index);
    else if (index !== at) {
      const zone = index < clauseStart ? '<<' : index < at ? '<' : index < clauseEnd ? '>' : '>>';
      add(`${zone} ${kinds[index]}`, index);
      add(`${zone} ${kinds[index]} ${kind(index + 1)}`, index);
      add(`${zone}= ${words[index]}`, index);
    }
  }
}

export const englishFeatures: FeatureSource = (sentence, keyword, add) => {
  const parse = parseEnglish(sentence);
  addNeighbours(sentence, parse, keyword, add);
  addClauses(sentence, parse, addRole(sentence, parse, keyword, add), add);
  addBackground(sentence, parse, add);
};

const reasonOfClass = classMap<ClauseKind>({
  negated: 'not stop',
  question: 'question inquiry ?',
  report: 'be was has failing finite ran -ed trouble past habit',
  plan: 'later will',
  cited: 'saying',
  subject: 'artefact change look about of',
});

export const englishReason: ReasonAt = ({ words, first }, index) => {
  const kind = englishClass(words[index]!);
  return [index === first && /^(?:be|was|has|modal|must)$/.test(kind) ? 'question' : reasonOfClass(kind)];
};
