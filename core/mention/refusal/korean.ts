import type { Cue, Sentence } from '../wording/sentence';

// These are matched against the words after the keyword with the spaces taken out, since spacing varies.
/** Another step that is refused with it: "커밋이랑 푸시는 하지 마", "커밋푸시 하지 마". */
const COMPANION = '(?:(?:이?랑|와|과|이?나|및)[가-힣a-z]{2,8}?|도?(?:푸[시쉬]|배포|머지|커밋))?';
const ITSELF =
  '(?:모드|단계|스킬|워크플로우?|파이프라인|작업)?(?:[은는을를도가이]|으?로는?|까지는?|같은[거건]|따위)?';
const ADVERBS =
  '(?:좀|절대로?|아직은?|지금은?|오늘은|이번엔|이번에는|일단은?|이제는?|당분간|당장|굳이|따로|다시는?|더|제발|그냥|잠깐만?|잠시|이번에|내일로|함부로|맘대로|자동으로|아예)*';
const RUN = '(?:(?:재?실행|시작|진행|사용|적용|수행|호출|전환|작성|생성)[은는을를]?)?';
const STEM = '(?:하|해주|시키|돌리|쓰|켜|키|걸|세우|짜|만들|올리|태우|건드리|건들)';
const DONE = '(?:해|해줘|하셔|시켜|돌려|써|켜|세워|짜|만들어|올려)';
/** To forbid one of these is to ask for the keyword: "빼먹지 마". */
const SKIPPING =
  '빼|잊|까먹|빠[뜨트]|건너|거르|스킵|생략|무시|우회|끄|끊|멈추|미루|연기|취소|중[단지]|대충|소홀';
const STOP_NOUN =
  '(?:홀드|스[톱탑]|자제|사양|취소|중[지단]|종료|정지|해제|스킵|생략|보류|제외|패스|비활성화)';

const REFUSALS = [
  `(?:할생각|해주)?(?:(?!${SKIPPING})[^고서면해줘봐]){0,4}?(?<!까)(?:지[는도]?좀?|진)(?:마(?![쳐치무저다음스]|지막)|[맙맠]|말(?![지해씀]))`,
  `${STEM}지[는도]?않(?:고|아도|을|았으면|습니다|기로)|안${STEM}는(?:걸로|게|거로)|절대안[돼됨됩]`,
  `(?!해주)${STEM}시?면(?:절대)?안[돼되됩됨]`,
  `안(?:${DONE}도|[쓰켜]고)`,
  `(?:[할쓸켤]|돌릴)?필요(?:[는가도]|까진|까지는)?없|안(?:할거|할게|할래|합니다)|${STEM}라는[게건거]아니`,
  '말[고구]|없이|대신(?!해)|빼고|빼줘|빼자|금지|불필요|아니[라고]|\u1102\u1102|노노|됐고|그만(?!큼)|[놔냅]두|[놔냅]둬|off$',
  '꺼(?:줘|주|라|요|$)|끄(?:자|고|세)|멈춰|관[둬두]|삼가|참아|미[루뤄](?!지)|접자|빼$|건너뛰(?!지|면)|건너뛰어',
  `${STOP_NOUN}(?:해(?!도|서)|하(?:자|고|세)|시켜|할게|부탁|취소|$)`,
];
/** Built for the first Korean prompt. Its second group is the cue. */
let refusal: RegExp | undefined;

/** A word that ends a clause or is another verb's object, past which a refusal is about something else. */
const TURNS_AWAY = /[고면데을를줘,.?]$|[해어아]서$|니까$/;
const MOST_BETWEEN = 3;

/** The words that hold the characters from `start` to `end` of those joined from `from` on. */
function wordsAt(words: readonly string[], from: number, start: number, end: number): Cue {
  let index = from;
  let offset = 0;
  while (offset + words[index]!.length <= start) offset += words[index++]!.length;
  let length = 0;
  while (offset < end) offset += words[index + length++]!.length;
  return { index, length };
}

export function koreanRefusal({ words, at, last }: Sentence): Cue | undefined {
  refusal ??= new RegExp(`^(${COMPANION}${ITSELF}${ADVERBS})(${RUN}(?:${REFUSALS.join('|')}))`);
  // 은 and 는 make the keyword the topic, which a refusal reaches from afar: "배포는 운영 서버에 하지 마".
  const isTopic = words[at + 1] === '은' || words[at + 1] === '는';
  for (let from = at + 1; from < last && from <= at + 2 + MOST_BETWEEN; from++) {
    const comma = words.indexOf(',', from);
    const text = words.slice(from, comma < 0 ? last : Math.min(comma, last)).join('');
    const [all, lead, cue] = refusal.exec(text) ?? [];
    // "테스트 없이 머지하지 마" asks for it, and "배포는 운영 말고 스테이징에" refuses only a place.
    const isDoubled = /없이$|^안.*고$/.test(cue ?? '') && /지[마말]|면안/.test(text);
    const isVerb = from === at + 1 || /[마말돼되됩됨]$|필요/.test(cue?.replace(/말[고구]$/, '') ?? '');
    // "배포하면 안 돼?" pleads for it.
    const pleads = words[last] === '?' && cue?.includes('면안');
    if (all && isVerb && !isDoubled && !pleads) return wordsAt(words, from, lead!.length, all.length);
    if (!isTopic || TURNS_AWAY.test(words[from]!)) return undefined;
  }
  return undefined;
}
