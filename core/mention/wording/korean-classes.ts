import { classMap } from '../word-lists';

/** Beginnings of words that act alike near a keyword, so that the model learns of all from a few. */
const listedClass = classMap({
  run: `실행 재실행 시작 재시작 진행 사용 이용 활용 적용 가동 수행 전환 활성화 호출 착수 진입 재개 실시 돌려
    돌리 돌렸 돌린 돌릴 켜 태워 맡겨 띄워 들어가 가자 고고 \u1100\u1100 부탁`,
  make: '만들 작성 세워 세우 수립 짜 써 뽑아 올려 생성',
  change: '삭제 제거 지워 지우 고쳐 고치 수정 추가 변경 넣어 바꿔 바꾸 반영 개선 구현 옮겨 숨겨 늘려 줄여',
  look: '보여 알려 찾아 읽어 열어 확인 설명 참고',
  question: '뭐 뭔 뭘 무엇 무슨 왜 어떻게 어케 어디 언제 얼마 어떤 어느 누가 누구 몇 차이 궁금 방법 사용법',
  not: '말고 없이 대신 빼 제외 금지 아니 아닌 안해 안하 그만 취소 중지 중단 스킵 생략 보류 건너 꺼 끄',
  later: '나중 내일 담주 담에 이따 추후 내가 제가 직접 다음주 다음에 내년',
  past: '어제 아까 방금 지난 저번 이전 예전 최근 기존 이미 마지막 아침에',
  workflow: '모드 단계 워크플로 파이프라인 스킬 명령 커맨드 작업 루프 프로세스 에이전트',
  artefact: `문서 설정 스크립트 로그 결과 출력 파일 폴더 브랜치 코드 모듈 함수 변수 옵션 항목 섹션 부분 페이지
    가이드 목록 이름 버튼 메뉴 대시보드 템플릿 메시지 문구 이력 기록 비용 팀 상태 로직 화면 내용 내역 기능 환경
    서버 계정 데이터 탭 시간 속도 관련 방식 노트`,
  trouble: '버그 이슈 에러 오류 문제 실패 이상 느려 느리 먹통 깨져 깨지 터져 안돼 안되 안됨 못',
  adverb: '좀 다시 한번 먼저 일단 우선 이제 그냥 빨리 바로 지금 전부 그럼 그리고 제대로 꼼꼼 철저 전체',
  others: '사용자 유저 고객 관리자 회원 팀원',
  need: '필요 좋겠 싶',
  after: '후 뒤 다음 이후 끝나',
  during: '때 중 전에 동안',
  do: '하 해 했 할 한 함 합',
  become: '되 돼 됐 될 된 됨 됩',
});

const FIRST_SYLLABLE = 0xac00;
const FINAL_COUNT = 28;
/** The number of ㅆ among a syllable's final consonants. */
const DOUBLE_S = 20;

export const endsInHangul = (word: string): boolean => word.charCodeAt(word.length - 1) >= FIRST_SYLLABLE;

export function koreanClass(word: string): string {
  for (let length = Math.min(word.length, 5); length > 0; length--) {
    const listed = listedClass(word.slice(0, length));
    if (listed) return listed;
  }
  return endsInHangul(word) ? 'word' : word.length === 1 ? word : 'latin';
}

export function isPast(word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    const isMarked = (word.charCodeAt(index) - FIRST_SYLLABLE) % FINAL_COUNT === DOUBLE_S;
    if (isMarked && word[index] !== '있' && word[index] !== '겠') return true;
  }
  return false;
}

/** What a verb's ending does. */
export function moodOf(word: string): string {
  if (/(?:줘|줘요|주세요|주라|줄래|자|봐|세요|시다|해|해라|바람|부탁|진행|\u1100\u1100)$/.test(word))
    return 'order';
  if (/(?:[할볼릴줄]게요?|거야|거임|예정\S*|겠습니다)$/.test(word)) return 'promise';
  return isPast(word) ? 'past' : 'other';
}
