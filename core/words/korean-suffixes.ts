/**
 * What may follow a Korean word without making it another word, as a small grammar:
 * 으로+는, 해+주+세요. It keeps out nouns that merely start like a suffix: 해제, 할인, 한도, 주기.
 */
type State = 'noun' | 'particle' | 'stem' | 'linked' | 'ended' | 'closed';

const PARTICLES =
  '이 가 은 는 을 를 의 에 에서 도 만 로 으로 로서 으로서 로써 으로써 와 과 랑 이랑 나 이나 든 이든 요 이요 야 이야 좀 들 ' +
  '에게 에다 한테 부터 까지 마다 보다 처럼 같이 대로 만큼 밖에 조차 마저 뿐 라도 이라도 라는 이라는 란 이란 라고 이라고 ' +
  '라면 이라면 라서 이라서 니까 이니까 이니 이고 이며 이면 인데 인지 인가 일까 이다 입니다 입니까 예요 이에요 이지 이죠 죠 중 말고 없이 고고';
const SECOND_PARTICLES = '은 는 도 만 요 의 을 를 이 가 에 로 으로 부터 까지 라도 좀 야 이야 인데 입니다';
/** They make a verb of a noun. People often leave out the space before the last ones. */
const STEMS = '하 했 되 됐 시키 시켰 드리 돌리 였 이었 받';
const LINKED_STEMS = '해 하여 돼 되어 시켜 드려 켜 돌려';
const FUSED_FORMS =
  '합니다 합니까 합시다 한다 할게 할께 할래 할까 할지 할때 됩니다 된다 될까 시킬래 드립니다 바랍니다 바람';
const CLOSING_FORMS = '할 한 함 된 될 됨 시킨 시킬 인 임';
const LIGHT_NOUNS = '시작 실행 진행 부탁 요청 쪽';
const AUXILIARY_STEMS = '주 줬 보 봤 놓 두 드리 버리';
const LINKED_AUXILIARIES = '줘 줭 봐 놔 둬 드려 버려';
const AFTER_LINK = '서 요 라 야 도 줄래 줄까 줄 볼래 볼까 볼게 봅시다';
const ENDINGS =
  '고 자 라 지 게 기 면 면서 며 니 냐 네 죠 어 아 다 는 을 나 려 려고 려면 려는 도록 세요 실 실래 십시오 ' +
  '습니다 습니까 는데 는지 으면 으니 던 더니 든지 거나 지만 니까 지마 지말고 세용 십쇼 삼 셈';

const FROM_NOUN: [string, State][] = [
  [STEMS, 'stem'],
  [LINKED_STEMS, 'linked'],
  [FUSED_FORMS, 'ended'],
  [CLOSING_FORMS, 'closed'],
  [LIGHT_NOUNS, 'noun'],
];

const GRAMMAR: Record<State, [pieces: string, next: State][]> = {
  noun: [[PARTICLES, 'particle'], ...FROM_NOUN],
  particle: [[SECOND_PARTICLES, 'particle'], ...FROM_NOUN.filter(([, next]) => next !== 'closed')],
  stem: [
    ['시 셨 겠 았 었', 'stem'],
    [ENDINGS, 'ended'],
  ],
  linked: [
    [AUXILIARY_STEMS, 'stem'],
    [LINKED_AUXILIARIES, 'linked'],
    [AFTER_LINK, 'ended'],
  ],
  ended: [[`${SECOND_PARTICLES} 고 면 지 돼 해`, 'ended']],
  closed: [],
};

const LONGEST_PIECE = 4;

function parses(rest: string, state: State): boolean {
  if (rest === '') return state !== 'stem';
  for (let length = Math.min(LONGEST_PIECE, rest.length); length > 0; length--) {
    const piece = ` ${rest.slice(0, length)} `;
    for (const [pieces, next] of GRAMMAR[state]) {
      if (` ${pieces} `.includes(piece) && parses(rest.slice(length), next)) return true;
    }
  }
  return false;
}

/** Nouns that the grammar would take for a chain of particles. */
const LOOKALIKES = ['도로', '과도', '의도', '도의', '나이', '가로', '가이'];

/** Whether `rest`, the Hangul that follows a word whose last syllable is `last`, only inflects that word. */
export function isKoreanSuffix(last: string, rest: string): boolean {
  if (LOOKALIKES.includes(rest)) return false;
  // A word may itself be a verb that takes an auxiliary: 돌려+줘, 만들어+봐.
  return parses(rest, 'noun') || ('해돼켜려어아여워와춰쳐꿔줘봐'.includes(last) && parses(rest, 'linked'));
}

/** No noun starts with one of these, so anything may follow: 해달라니까, 하고푸시해줘. */
const SURE_ENDING =
  /^(?:해[줘주줄줬조죠봐보볼봤서도야달다라놓놔둬버]|하[고는게면지기려여라세시셔겠도니]|할[수거건것게때지까래려]|한[거건것게다뒤후담]|합[니시]|시[켜키켰]|[했됐되돼된될을를는좀]|으로|에서|부터|까지|부탁)/;

export function startsWithEnding(rest: string): boolean {
  return SURE_ENDING.test(rest);
}
