/** Korean joins nouns without a space, and people leave out other spaces too. These rules tell where a word may be. */
import { isKoreanSuffix, startsWithEnding } from './korean-suffixes';
import { Fit } from './place';
import { codeAt, runEnd, scriptOf } from './script';

/** One syllable before a word mostly makes another word of it: 프리뷰, 나머지, 미배포. These do not. */
const PREFIXES = '재총첫새선역좀또꼭싹걍다앱웹깃봇글폼팀툴퀵풀핫';

/** Words that end in a likely keyword, or in its first syllable, so that none starts inside them. */
const WHOLE_WORDS =
  '프리뷰 나머지 프린트 블로그 백로그 카탈로그 다이얼로그 아날로그 프롤로그 에필로그 브이로그 리포트 레포트 임포트 ' +
  '서포트 익스포트 뷰포트 패스포트 디버그 레코드 바코드 유니코드 인코드 디코드 프리픽스 서픽스 디스패치 콘테스트 ' +
  '컨테스트 인스펙 리스펙 어싱크 언머지 언스테이 에어플랜 임플랜 함수 변수 상수 택배 필요 중요 사회 조회 운영체제';

/** They follow a word and leave it the subject: 배포전에, 리뷰작업. */
const AFTER_WORD = /^(?:시|전|후|때|작업|단계|처리)/;
/** Verbs and adverbs of a request, before which people leave out the space: 계획세워줘, 리뷰다시해줘. */
const RUN_ON =
  /^(?:세[워우]|짜[줘주자봐고]|올[려리]|남[겨기]|날[려리]|돌[려리]|만들|찍[어고]|넣[어고]|잡[아고]|들어가|받[고아을]|써[줘주]|가자|(?:작성|수립|수행|추가|생성)[해하좀]|요망|한번|먼저|다시|빨리)/;
/** A step that is often named next, or the paper that comes of the work: 커밋푸시, 계획서, 테스트코드. */
const IN_COMPOUND = /^(?:푸[시쉬]|커밋|배포|머지|릴리[즈스]|코드|케이스|[서본록])/;

const LONGEST_TAIL = 12;

const isHangul = (text: string, offset: number): boolean => scriptOf(codeAt(text, offset)) === 'hangul';

let wholeWords: Set<string> | undefined;

function isInsideWord(text: string, offset: number): boolean {
  wholeWords ??= new Set(WHOLE_WORDS.split(' '));
  for (let start = Math.max(0, offset - 3); start < offset; start++) {
    for (let end = offset + 1; end <= offset + 3; end++)
      if (wholeWords.has(text.slice(start, end))) return true;
  }
  return false;
}

/** Whether a word of two or more syllables may start here, straight after other Hangul: 구현|계획, 재|점검. */
export function startsInCompound(text: string, start: number): boolean {
  if (!isHangul(text, start - 2) && !PREFIXES.includes(text[start - 1]!)) return false;
  // 셀프리뷰 holds 프리뷰 by chance.
  return text.endsWith('셀프', start) || !isInsideWord(text, start);
}

function readTail(last: string, tail: string): Fit | undefined {
  if (startsWithEnding(tail) || isKoreanSuffix(last, tail)) return Fit.same;
  const endsAfter = (noun: RegExp): boolean => {
    const rest = tail.replace(noun, '');
    return rest !== tail && (startsWithEnding(rest) || isKoreanSuffix(' ', rest));
  };
  if (RUN_ON.test(tail) || endsAfter(AFTER_WORD)) return Fit.form;
  return endsAfter(IN_COMPOUND) ? Fit.guess : undefined;
}

/** The same few tails come again and again in a long prompt. */
const knownTails = new Map<string, Fit | undefined>();

/** How well a word that ends at `end` stands before the Hangul that follows it, if at all. */
export function fitBeforeHangul(text: string, end: number): Fit | undefined {
  const piece = text.slice(end - 1, runEnd(text, end, 'hangul', end + LONGEST_TAIL));
  if (knownTails.has(piece)) return knownTails.get(piece);
  const fit = readTail(piece[0]!, piece.slice(1));
  if (knownTails.size < 1000) knownTails.set(piece, fit);
  return fit;
}

/** Whether two syllables end here before another noun or a verb's ending: 운영|서버, 만들|고. */
export function leadsCompound(text: string, end: number): boolean {
  const goesOn = isHangul(text, end + 1) || '어아고면기까래'.includes(text[end]!);
  return goesOn && isHangul(text, end - 2) && !isInsideWord(text, end);
}

/** A particle and some adverbs, as between the words of "코드를 좀 리뷰해줘". */
const GAP =
  /들?(?:부터|까지|에서|에 ?대해서?|에 ?대한|으로|[을를은는이가도만의에로])?(?:[ \t]*(?:좀|다시|한 ?번|먼저|빨리|전부|전체[를도]?(?!적)|모두|같이|바로|[가-힣]{2}(?:히|하게|적으로)|빠르게)){0,2}[ \t]*/y;

/** Where a phrase that breaks off at `offset` may go on. */
export function gapEnd(text: string, offset: number): number {
  GAP.lastIndex = offset;
  return GAP.test(text) ? GAP.lastIndex : offset;
}
