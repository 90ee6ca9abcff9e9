import { wordSet } from '../word-lists';
import { englishClass } from '../wording/english-classes';
import { endsSentence, LINE_BREAK, type Cue, type Sentence } from '../wording/sentence';

// In these lists `_` joins two words.
const NEGATORS = wordSet(`dont not never neither nor without w/o except shouldnt mustnt neednt sans minus dnt
  instead_of rather_than other_than anything_but everything_but no_longer no_need no_more no_reason no_point
  no_circumstances you_didnt we_didnt didnt_ask donot wont_be wont_need too_early too_soon no_thanks`);
/** They refuse the keyword itself, but not a thing that it only describes: "stop the docker container". */
const STOPPERS = wordSet(`no stop skip skipping avoid avoiding disable cancel kill abort halt pause suspend
  deactivate exit quit terminate ignore bypass omit ditch drop forget postpone defer prevent enough nevermind
  never_mind turn_off switch_off shut_off shut_down hold hold_off wait_on leave_out out_of refrain_from
  hesitate shelve nix scrap scratch axe delay spare call_off lay_off pass_on clear_of short_of away_from plug_on`);
/** What may stand between a negation and the keyword that it reaches. */
const LINKS = wordSet(`• to want wanna need have think we you u i be bother about for from with on off up in
  any ever even yet time ready going gonna allowed supposed necessary should using let suggest suggesting auto
  automatically me go make making needing firing 4 2`);
const LINKING_CLASSES = wordSet('run running article definite pointer possessive adverb workflow');
/** At the head of a clause, they reach over other words: "don't build this with tdd". */
const PROHIBITIONS = wordSet('dont do_not never no_circumstances');
const CLAUSE_STARTS = wordSet('. filler please and but so , : • place');
const CLAUSE_ENDS = wordSet(', : and then but so if when after please adverb');
const VERBS = wordSet('run light make');
const NOUNS = wordSet('word name artefact trouble -s');
const OBJECT_STARTS = wordSet('quantifier article definite pointer possessive object');

/** Each has the cue as its first group. */
const TURNED_OFF =
  /^(off(?= (?:for|now|please|pls|again)\b| [,.¶]|$)|alone\b|out of it$|on hold|a miss|for (?:later|another (?:day|time))|is (?:off.limits|forbidden|banned|not allowed)|can wait\b|(?:is )?(?:(?:not|isnt) (?:needed|necessary|required)|unnecessary)\b|[?,:] (?:no thanks|(?:no|nah|nope|no way|absolutely not|not (?:now|today|yet|this time)|(?:dont|do not|never)(?: run| use| do)?(?: it)?|skip it)(?= [,.¶]|$)))/;
const FORBIDDEN =
  /^((?:must|should|may) (?:not|never)|mustnt|shouldnt|is (?:not|never) to) (?:ever )?(?:be )?(?:run|start|used|trigger|fire|execute|happen|invoke)/;
/** A report, unless it follows "make sure". */
const NEVER_RUNS = /^(never|doesnt|does not|isnt|is not|is never|wont|cant|cannot|stays off)\b/;

const classAt = (words: readonly string[], index: number): string => englishClass(words[index] ?? '.');

/** The number of words in the entry of the list that ends at `index`, or 0. */
function entryAt(list: ReadonlySet<string>, words: readonly string[], index: number): number {
  return list.has(`${words[index - 1]}_${words[index]}`) ? 2 : Number(list.has(words[index]!));
}

function stopperAt({ words, at }: Sentence, index: number): number {
  const length = entryAt(STOPPERS, words, index);
  const [word, next] = [words[index], words[index + 1]];
  if (length === 0 || /^(?:i|good|fair|from|this|with)$/.test(words[index - 1] ?? '')) return 0;
  if (word === 'forget' || word === 'hesitate') return length;
  // "no, review the other one" is often typed without its comma.
  const hasObject = OBJECT_STARTS.has(classAt(words, at + 1)) && words[at + 2] !== 'time';
  if (word === 'no') return Number(index + 1 === at && !hasObject);
  // None of "skip to", "drop in" and "stop run it" stops the keyword.
  if (
    next === 'to' ||
    next === 'in' ||
    (word === 'hold' && next === 'on') ||
    classAt(words, index + 1) === 'run'
  )
    return 0;
  return NOUNS.has(classAt(words, at + 1)) && !/^(?:today|tonight|here|step)$/.test(words[at + 1]!)
    ? 0
    : length;
}

/** How many words a negation passes over at `index` on its way to the keyword, or 0 if it stops there. */
function linkAt({ words, at }: Sentence, index: number): number {
  const word = words[index]!;
  // "Don't run these: docsync" and "stop⏎docsync" go on after the break.
  if (word === ':' || word === LINE_BREAK) {
    const isListed = words.slice(index + 1, at).every((each) => each === '•');
    return Number(isListed && (word === ':' || index === 1 || endsSentence(words[index - 2])));
  }
  // "don't lint or deploy" and "don't run lint and docsync" refuse both. "skip lint and deploy" does not.
  if (word === 'or' || word === 'and')
    return index === at - 1 && (word === 'or' || classAt(words, index - 2) === 'run') ? 2 : 0;
  // "Do not, under any circumstances, run it."
  if (word === ',') return words[index - 1] === 'circumstances' && words[index - 4] === ',' ? 5 : 0;
  // "don't ask just run it" and "not only run it" ask for it.
  if (word === 'just' || word === 'only') return 0;
  return Number(LINKS.has(word) || LINKING_CLASSES.has(englishClass(word)));
}

/** The negations that lead up to the keyword with nothing of substance between, nearest first. */
function negationsBefore(sentence: Sentence): Cue[] {
  const { words, at } = sentence;
  const found: Cue[] = [];
  for (let index = at - 1, step = 1; index >= 0 && step > 0; index -= step) {
    const length = entryAt(NEGATORS, words, index) || stopperAt(sentence, index);
    if (length > 0) found.push({ index: index - length + 1, length });
    // "neither a nor b" is one negation.
    step = words[index] === 'nor' ? 0 : length || linkAt(sentence, index);
  }
  return found;
}

function prohibitionBefore({ words, at, first }: Sentence): Cue | undefined {
  // A bare verb begins an order of its own: "don't write code yet plan first".
  if (!/^(?:article|definite|with|run|or)$/.test(classAt(words, at - 1))) return undefined;
  for (let index = at - 1; index >= first; index--) {
    const length = entryAt(PROHIBITIONS, words, index);
    const start = index - length + 1;
    if (length > 0) {
      const isOrder = start === first || CLAUSE_STARTS.has(classAt(words, start - 1));
      return isOrder && !STOPPERS.has(words[index + 1]!) ? { index: start, length } : undefined;
    }
    // So does a second verb, as in "don't worry about it run the deploy".
    const isGoverned = /^(?:dont|not|never)$/.test(words[index - 1]!) || words.includes('let', first);
    const kind = classAt(words, index);
    if (CLAUSE_ENDS.has(kind) || kind === 'not' || (VERBS.has(kind) && !isGoverned)) return undefined;
  }
  return undefined;
}

function refusalAfter({ words, at }: Sentence, lead: string): Cue | undefined {
  const index = at + (classAt(words, at + 1) === 'workflow' ? 2 : 1);
  const after = words.slice(index, index + 8).join(' ');
  const isEnsured = /\b(?:make sure|ensure|see to it)(?: that)?(?: the)?$/.test(lead);
  const cue = (TURNED_OFF.exec(after) ??
    FORBIDDEN.exec(after) ??
    (isEnsured ? NEVER_RUNS.exec(after) : null))?.[1];
  if (!cue || (cue === 'off' && /\b(?:kick|set|fire|send|finish)(?: \w+)?$/.test(lead))) return undefined;
  return { index, length: cue.split(' ').length };
}

/** One negation refuses the keyword, and two do not: "don't skip it". A topic is refused only from close by. */
export function englishRefusal(sentence: Sentence, topic: boolean): Cue | undefined {
  const { words, at, first } = sentence;
  const lead = words.slice(first, at).join(' ');
  const found = negationsBefore(sentence);
  const after = refusalAfter(sentence, lead);
  if (after) found.push(after);
  if (found.length === 0) return topic ? undefined : prohibitionBefore(sentence);
  // "why not run it", "shouldn't we run it" and "never merge without it" all ask for it.
  const suggests =
    /\bwhy (?:not|dont)\b|\bshouldnt (?:we|you|i)\b|\b(?:dont|not|never|cant|cannot|nothing)\b.* without\b/;
  return found.length % 2 === 1 && !suggests.test(lead) ? found[0] : undefined;
}
