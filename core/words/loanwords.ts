/** Loanwords that Koreans spell in several ways. A list, as a rule on sounds would also join 결제 and 결재. */
const SPELLINGS =
  '푸시|푸쉬 리팩토|리팩터|리펙토|리펙터 릴리스|릴리즈 퍼블리시|퍼블리쉬 커밋|커밑|커밎|컴밋 캐시|캐쉬 해시|해쉬 대시|대쉬 ' +
  '스쿼시|스쿼쉬 스태시|스태쉬 크래시|크래쉬 리프레시|리프레쉬 폴리시|폴리쉬 메시지|메세지 디렉터리|디렉토리 리포트|레포트 ' +
  '리포지토리|레포지토리|리포지터리 콘텐츠|컨텐츠 콘텍스트|컨텍스트 라이선스|라이센스 애플리케이션|어플리케이션 ' +
  '워크플로우|워크플로 데이터|데이타 아키텍처|아키텍쳐 스케줄|스케쥴 브랜치|브렌치 스냅샷|스냅숏 셋업|세트업 백업|빽업 ' +
  '롤백|롤빽 템플릿|탬플릿|템플렛 프레젠테이션|프리젠테이션 레퍼런스|래퍼런스 스펙|스팩 타깃|타겟 캡처|캡쳐 피처|피쳐 ' +
  '포맷|포멧 셸|쉘 업데이트|업뎃 브레인스토밍|브레인스톰 컴포넌트|콤포넌트 시큐리티|세큐리티 리서치|리써치 벤치마크|밴치마크 ' +
  '테스트|테스팅 디버그|디버깅';

let anySpelling: RegExp | undefined;

/** The text once more for each other spelling of a loanword in it. */
export function respellings(text: string): string[] {
  if (!/[가-힣]/.test(text)) return [];
  anySpelling ??= new RegExp(SPELLINGS.replaceAll(' ', '|'), 'g');
  return [...new Set(text.match(anySpelling))].flatMap((typed) =>
    SPELLINGS.split(' ')
      .map((group) => group.split('|'))
      .find((group) => group.includes(typed))!
      .filter((other) => other !== typed)
      .map((other) => text.replaceAll(typed, other)),
  );
}
