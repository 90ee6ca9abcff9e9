/**
 * Prompts worth showing for a trigger, in the language of its keyword. They are only candidates:
 * whether one fires, and why not, is for the matcher to say.
 */
import { scriptOf } from '../../core/words/script';
import { promptOf } from '../../core/matcher/witness';
import { normalize } from '../../core/text/fold';
import { activeKeywords, type Row } from '../../core/triggers/table';
import type { TriggerPart } from '../trigger-at';

const MOST_VARIANTS = 3;

interface Phrasing {
  /** `guards` is empty, or the guard words with a space after them. */
  readonly request: (keyword: string, guards: string) => string;
  readonly question: (keyword: string, guards: string) => string;
  readonly negation: (keyword: string, guards: string) => string;
  readonly longer: (word: string) => string;
}

const ENGLISH: Phrasing = {
  request: (keyword, guards) => `${guards}please run ${keyword}`,
  question: (keyword, guards) => `${guards}what is ${keyword}?`,
  negation: (keyword, guards) => `${guards}don't run ${keyword}`,
  longer: (word) => `${word}-docs`,
};

const KOREAN: Phrasing = {
  request: (keyword, guards) => `${guards}${keyword} 진행해줘`,
  question: (keyword, guards) => `${guards}${keyword}${endsInConsonant(keyword) ? '이' : '가'} 뭐야?`,
  negation: (keyword, guards) => `${guards}${keyword} 하지 마`,
  longer: (word) => `${word}장치`,
};

function endsInConsonant(word: string): boolean {
  const code = word.charCodeAt(word.length - 1);
  return scriptOf(code) === 'hangul' && (code - 0xac00) % 28 !== 0;
}

function phrasingOf(word: string): Phrasing {
  return /[가-힣]/.test(normalize(word)) ? KOREAN : ENGLISH;
}

/** The word inside a longer one. Its last letter decides, as a change of script would end the word. */
function lengthened(word: string): string {
  return phrasingOf(word.slice(-1)).longer(word);
}

const usable = (words: readonly string[]): string[] =>
  words.filter(Boolean).map((word) => word.normalize().trim());

export function samplePrompts(row: Row, part: TriggerPart): string[] {
  const { trigger } = row;
  const active = usable(activeKeywords(row).map((index) => trigger.keywords[index]!));
  const chosen = (type: TriggerPart['type'], words: readonly string[]): string[] =>
    part.type === type && 'index' in part ? usable(words.slice(part.index, part.index + 1)) : [];
  const [keyword] = [...chosen('keyword', trigger.keywords), ...active, ...usable(trigger.keywords)];
  if (keyword === undefined) return [];

  const hints = usable(trigger.hints);
  const inKeywordsLanguage = hints.filter((hint) => phrasingOf(hint) === phrasingOf(keyword));
  const hint = [...chosen('hint', trigger.hints), ...inKeywordsLanguage, ...hints].slice(0, 1);
  const required = usable(trigger.required);
  const guards = [...hint, ...required];
  const [dropped] = [...chosen('required', trigger.required), ...required];
  const lead = guards.length > 0 ? `${promptOf(guards)}: ` : '';
  const { request, question, negation } = phrasingOf(keyword);
  const plain = promptOf([keyword, ...guards]);

  const failedGuards = [
    ...(hint.length > 0 ? [promptOf([keyword, ...required])] : []),
    ...(dropped === undefined ? [] : [promptOf([keyword, ...guards.filter((word) => word !== dropped)])]),
  ];
  switch (part.type) {
    case 'keyword':
      return [
        plain,
        request(keyword, lead),
        ...failedGuards,
        promptOf([lengthened(keyword), ...guards]),
        question(keyword, lead),
        negation(keyword, lead),
        `${lead && `${lead.trim()}\n`}\`\`\`\n${keyword}\n\`\`\``,
      ];
    case 'hint':
      return [
        plain,
        request(keyword, lead),
        ...failedGuards,
        promptOf([keyword, ...hint.map(lengthened), ...required]),
      ];
    case 'required':
      return [
        plain,
        promptOf([keyword, ...hint, ...required.map((word) => (word === dropped ? lengthened(word) : word))]),
        ...failedGuards,
      ];
    default:
      return [
        plain,
        ...active.slice(1, MOST_VARIANTS).map((other) => promptOf([other, ...guards])),
        ...failedGuards,
      ];
  }
}
