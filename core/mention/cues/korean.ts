import type { ClauseKind } from '../mention';
import { WordList } from '../word-list';

// Particles, as whole endings of a noun.

export const PARTICLES =
  new WordList(`이 가 은 는 을 를 도 만 의 에 로 으로 로는 으로는 로도 으로도 로만 으로만 에서 에서는
에서도 에는 에도 엔 에게 한테 부터 까지 랑 이랑 와 과 하고 나 이나 좀 요 이요 들 들이 들을 들은 만은 와의
과의 이라도 라도`);
export const SUBJECT_PARTICLES = new WordList(`이 가 들이`);
export const TOOL_PARTICLES = new WordList(`로 으로 로만 으로만 로도 으로도 한테 에게 부터 까지`);
export const JOINING_PARTICLES = new WordList(`랑 이랑 와 과 나 이나 와의 과의`);

// Beginnings of the word right after the keyword.

export const EXCLUSIONS =
  new WordList(`말고 말구 없이 대신 빼고 빼줘 빼 빼주 제외 금지 아니 아닌 아냐 노노 패스 필요없 필요는없
필요가없 불필요 안해도 안돌려도 안켜도 안써도 안봐도 안받아도 그만 됐고 됐으니 \u1102\u1102`);
export const ABOUT = new WordList(`란 이란 라는 이라는 라고 이라고 라니 대해 대한 관해 관한 관련 때문
덕분 탓 보다 처럼 인지 인가 이후 도중 중에 중인 중이 vs 였 이었 쪽 주제로 소재로 소개하 홍보하 설명하는 덕에`);
/** After the keyword as a topic, they leave it be. */
export const SET_ASIDE =
  new WordList(`놔두 놔둬 냅두 냅둬 내버려 두고 그대로두 그대로둬 건드리지 건들지 손대지 신경쓰지
신경꺼 넘어가 넘기 됐어 됐다`);
/** The same, for another day. */
export const PUT_OFF = new WordList(`다음주 다음달 다음에 나중에 담주 담에`);
/** Nouns for the workflow itself: "배포 파이프라인을" is still the deploy. */
export const WORKFLOWS =
  new WordList(`모드 단계 워크플로 워크플로우 플로우 파이프라인 스킬 명령 명령어 커맨드 작업 루프
프로세스 에이전트 기능 페이즈 절차 방식`);
export const ARTEFACTS = new WordList(`문서 설정 설정값 설정파일 스크립트 로그 결과 결과물 산출물 출력
파일 폴더 디렉터리 디렉토리 브랜치 코드 소스 구현 모듈 패키지 클래스 함수 변수 변수명 플래그 옵션 항목
섹션 부분 페이지 가이드 매뉴얼 튜토리얼 위키 목록 설명 정의 이름 키워드 트리거 훅 라벨 버튼 배너 아이콘
링크 메뉴 대시보드 템플릿 버그 이슈 에러 오류 문제 오타 경고 메시지 문구 단어 용어 문자열 타임아웃 버전
이력 기록 역사 비용 요금 팀 담당자 채널 회의 발표 자료 예제 예시 주석 상태 동작 로직 사용법 사용량 원리
개념 뜻 의미 장단점 장점 단점 후기 소개 권한 일정 시간 속도 성능 화면 리드미 테스트 얘기 이야기 readme
config 내용 코멘트 키 주기 과정 피드백 정책 규칙 현황 내역 리포트 환경변수 기본값 파라미터 인자 스펙 글
제목 공지 로고 알림 단축키 효과 소개글 발표자료 목차 성과 사례 프롬프트 기준`);

export const OUTCOMES = new WordList(`결과 리포트 산출물`);
export const NEEDING = new WordList(`필요해 필요합 필요함`);

// Verbs.

/** Nouns that make a verb of running with 하다, or stand for one by themselves. */
export const RUN_NOUNS =
  new WordList(`실행 재실행 시작 재시작 진행 사용 이용 활용 적용 가동 기동 구동 수행 전환 활성화 호출
발동 착수 진입 재개 재시도 스타트 실시 도입 개시`);
/** Native verbs of running, with the last syllable's final consonant taken off. */
export const RUN_STEMS = new WordList(`돌리 돌려 켜 키 쓰 써 태우 태워 맡기 맡겨 띄우 띄워 걸어 들어가
넘어가 가 때리 때려 불러 부르 달리 달려`);
/** 쓰다 is also "to write", so it does not outweigh other signs. */
export const WRITING = new WordList(`써`);
export const WRITES = new WordList(`쓰려 쓰는 쓰고있 쓸건 쓸거`);
/** Nouns that begin like a verb of running with an ending. */
export const LOOKALIKES = new WordList(`사용자 이용자 할당 할인 가게 가중 가요`);
export const LIGHT_STEMS = new WordList(`하 해 시키 시켜`);
export const PASSIVE_STEMS = new WordList(`되 돼 지 져`);
export const AUXILIARY_STEMS = new WordList(`보 봐 두 둬 놔 버리 버려`);
/** Auxiliaries and bound nouns that go on with a verb after a space: 돌려 줘, 실행 중. */
export const CONTINUATIONS = new WordList(`주 줘 줄 중 때`);
/** Passive endings that still ask: 실행되게 해줘. */
export const CAUSATIVES = new WordList(`게 도록`);
export const GO = new WordList(`고고 부탁 가자 가즈아 갑시다 가시죠 플리즈 요청 차례 필요해 필요합 필요할
필요하 go 가능 \u1100 급해 급함 급합 시급`);
export const STOPS =
  new WordList(`꺼 끄 껐 끌 중지 중단 취소 종료 멈춰 멈추 정지 해제 비활성 스킵 생략 건너 보류 미루 미뤄
죽여 죽이 그만 빼먹 빼지 빠뜨리 잊지 잊으 까먹 off`);
/** They stop the keyword even after a noun of its own: "docsync 알림 꺼". */
export const MUTING = new WordList(`꺼 끄 그만 해제 비활성`);
/** Their object is worked on or explained, and not run. */
export const HANDLING = new WordList(`삭제 제거 지워 지우 고쳐 고치 수정 디버깅 검색 찾아 번역 문서화
설치 개선 요약 반영 만든 만드신 개발한`);
export const INQUIRIES =
  new WordList(`뭐 뭔 뭘 뭡 무엇 무슨 머야 머임 왜 어떻게 어케 어디 언제 얼마 어떤 어느 누가 누구 몇 차이
설명 비교 궁금 알려 가르쳐 방법 뭔가요`);
export const LEADING_INQUIRIES = new WordList(`왜 어떻게 언제 어떤 누가 어디서`);
export const NOT_INQUIRIES = new WordList(`뭐든 언제든 언제나 어떻게든 어디든 뭔가 누구나 왜냐 몇개만
뭐라도`);
export const STATES =
  new WordList(`느려 느리 느림 느립 빨라 빠르 이상해 이상하 이상함 이상한데 별로 좋네 좋더 좋아요 좋다
좋은데 편해 편하 불편 안돼 안되 안됨 안됩 먹통 실패해 실패하 실패함 실패합 터져 터지 터짐 죽어 죽네 죽음
멈춤 깨져 깨지 깨짐 뻗 걸려 걸리 걸림 비싸 비쌈 무거 짜증 최고 고장 자꾸 맨날 제멋대로 멋대로 돌아가 돌고
완료 성공 고마 감사 나온 말썽 별론 구려 구리 귀찮 답답 유용`);
export const ADNOMINALS = new WordList(`는 된 한 린 진`);
/** Nouns that turn the clause before them into a fact. */
export const FACTS = new WordList(`거 것 게 건 듯 문제 이유 원인 버그 현상`);
export const ADVERBS =
  new WordList(`좀 다시 한번 한 번 더 지금 바로 먼저 일단 우선 이제 그냥 빨리 얼른 당장 제발 꼭 또 그럼
그러니까 그래서 그거 이거 아직 절대 절대로 오늘은 이번엔 이번에는 지금은 이번에도 당분간 잠깐 잠시 굳이
따로 전부 다 같이 함께 한번만 한번더 계속 새로 처음부터`);
export const NOT = new WordList(`안 못`);
/** "그냥 해" is to go on without the keyword. */
export const PLAINLY = new WordList(`그냥 일단`);
export const DEMONSTRATIVES = new WordList(`이 저 아래 위 여기`);
export const HABITS = new WordList(`보통 평소 평소에 평소엔 주로 요즘 요즘은`);
/** As the last word, they put the keyword off. */
export const POSTPONING = new WordList(`나중 내일 아직 담에`);
export const LATER = new WordList(`나중에 다음 다음에 내일 다음주 다음주에 다음달 담주 담에 이따 이따가
언젠가 추후 내가 제가 직접 내년`);

/** After a verb of stopping, they forbid the stopping: 빼먹지 마, 끄면 안 돼. */
export const PROHIBITIONS = /지는?[마말않]|면안/;
/** In the predicate of a keyword that is the subject, they say that it is wanted. */
export const WANTED = /필요|좋겠|좋을|낫겠|나을|맞겠|[하되]게|도록|차례|먼저/;
/** Auxiliaries that ask a favour. */
export const FAVOUR = /줘|줄(?![어었이여인])|주[실시면겠세]|않을까|않겠/;
/** A favour that was done already. */
export const RECEIVED = /(?:주셨|주신|주시더)(?!으면)/;
/** Endings that ask what one should do, once a question mark follows. */
export const ADVICE = /[면야도][돼되됩해하]/;
export const ADVISING = new WordList(`좋을 나을 될 필요 해야 할`);

/** Endings of any word that close a clause. */
export const CONNECTIVES = new WordList(`하고 해서 하면 되면 나면 으면 는데 은데 던데 한데 인데 니까 으니
더니 지만 아서 어서 해주고 말고 보고 줘 주세요 주시면 주면 주고 주시고`);
export const ASKING_ENDINGS =
  new WordList(`줘 줘요 줘라 주세요 주라 줄래 줄래요 주실래요 주시겠어요 주겠니 줄까 주삼 주셈 하자 보자
봐 봐요 하세요 합시다 볼까 볼까요 할까 할까요 할래 해라 부탁해 드려요 드립니다 바랍니다 좋겠어 좋겠다
좋겠어요 좋겠습니다 될까 될까요 어때 어때요 어떨까 어떨까요 싶어 싶어요 싶은데 싶습니다`);
/** They ask even without a question mark. */
export const QUESTION_ENDINGS = new WordList(`나요 는지 인가 인가요 건가 건가요 한가요 냐 되나 있나 없나
습니까 합니까 됩니까`);
/** They ask for an action only where the keyword is the tool: "tdd로 고쳐볼래?". */
export const PROPOSING_ENDINGS = new WordList(`래 래요 까 까요 겠어 겠어요 겠니 해`);

export const PROMISING_ENDINGS = new WordList(`게 게요 께 께요 거야 거예요 겠습니다`);
export const PROMISING = new WordList(`테니 테니까 거니까 거라 거라서`);
export const TELLING_ENDINGS =
  new WordList(`네 네요 더라 더라고 더라고요 더라구요 던데 던데요 대요 한대 된대 는대 거든 잖아 군요 구나
같아 같아요 같은데 같다 중이야 중임 중입니다 중이에요 있어 있어요 있음 있습니다 없어 없어요 없음`);

export const DECLARATIVE_ENDINGS = new WordList(`다 이야 이에요 예요 에요 이지 이죠 듯 듯요 거든요 잖아요`);
/** The statements of notes and chat: 밀림, 귀찮음. */
export const CLIPPED_ENDINGS = new WordList(`음 함 됨 임 림 짐 남 뜸 김 옴 춤 큼 픔 쁨 름 힘 침 씀 낌 뀜 감`);
/** With no subject, the speaker does something by saying them: 승인합니다. */
export const PERFORMING = new WordList(`합니다 됩니다`);
/** They end statements and orders alike. */
export const INFORMAL_ENDINGS = new WordList(`요 어 아 와 워 해 돼 져 려 나 떠 혀 겨 쳐 라 지 데 서 야`);
/** Statements that announce or urge the keyword: 나갑니다, 간다. */
export const ANNOUNCING =
  new WordList(`간다 갑니다 겠습니다 겠다 시다 드립니다 드림 바람 야함 야됨 야한다 야된다
야합니다 야됩니다 시간이다 시간이야 시간입니다 타임 타임이다 포함 싶다`);
/** A subject before one of them belongs to an inner clause. */
export const EMBEDDING_ENDINGS = new WordList(`면 고 서 는 은 던 게 도록 지 까 데 거 것 걸 을 를 ,`);
/** They grade a state, and so belong to no order. */
export const DEGREES = new WordList(`너무 넘 엄청 가끔 종종 은근 꽤 생각보다 되게 겁나`);
/** A sentence that gives one of them is part of an order: "docsync 대상은 api입니다". */
export const SCOPES = new WordList(`대상 범위 타겟 타깃 기간`);
/** Words that only end like a subject. */
export const NOT_SUBJECTS = new WordList(
  `같이 없이 많이 깊이 굳이 추가 평가 다가 내가 제가 네가 니가 사이 차이`,
);
/** Verbs whose object may belong to the keyword before it. Those of making are also tasks for a mode. */
export const MAKING = new WordList(
  `만들 추가 작성 구현 업데이트 삭제 제거 지워 변경 넣어 넣자 바꿔 바꾸 적어`,
);
export const CHANGING = new WordList(`그려 지어 반영 늘려 줄여 번역 숨겨 추천`);
/** Endings of words that say how or how many, and name no thing. */
export const MANNER_ENDINGS = new WordList(`히 게 하나 개 개만`);
/** A word that ends so describes the noun after it: 들어갈, 쓰는. */
export const DESCRIBING_ENDINGS = new WordList(`갈 할 될 쓸 넣을 하는 쓰는 있는 가는 용 의 에`);

/**
 * What follows the stem of a verb of running, without spaces; the longest entry wins.
 * ㅆ, ㄹ, ㄴ, ㅁ and ㅂ stand for the stem's final consonant: 돌렸는데 is 돌려 and ㅆ는데.
 */
export const VERB_ENDINGS: readonly (readonly [ClauseKind | 'request' | 'joined' | 'intended', WordList])[] =
  [
    [
      'request',
      new WordList(`놓 줘 주 줄 줬으면 자 라 요 세요 셈 삼 시죠 죠 십시오 시겠 실래 ㅂ시다 ㅂ니다 ㄹ까
ㄹ래 ㄹ것 ㅆ으면 면돼 면됩 면됨 면될 면되겠 면좋 면어때 면어떨 면감사 면고맙 면안될까 는게어때 는게어떨
는게좋 는게낫 는게나을 는건어때 는건어떨 는거어때 는걸로 는것으로 는거잊지 는것잊지 는거까먹지 는것도잊지
는거부탁 기바 길바 기로하 기부탁 는게맞을 는게맞겠 야 야지 고싶 도록 게 ㄹ수있 ㄹ차례 ㄹ시간 ㄹ때가됐
ㄹ때됐 ㄹ필요가있 ㄹ필요있 지않을래 지않겠 지그래 라니까 ㄴ다 도좋 도돼 도됨 도됩 도될 도괜찮아`),
    ],
    ['joined', new WordList(`놓고 고 서 여 면서 며 되 ㄴ다음 ㄴ뒤 ㄴ후 ㄴ채 ㄴ상태로 구`)],
    [
      'negated',
      new WordList(`지마 지말 지는마 지는말 지도마 지도말 지좀마 지않 지는않 ㄴ마 ㄴ말 면안 서는안
ㄹ필요없 ㄹ필요는없 ㄹ필요가없 ㄹ필요도없 ㄹ필요까 기싫 고싶지않 고싶진않 ㄹ생각없 ㄹ생각은없 는거아니
는건아니 는게아니 라는게아니 라는건아니 는거금지 는거말고 는대신 금지 말고 없이 안해 안하 중지 중단 취소
필요없 불필요 보류`),
    ],
    [
      'question',
      new WordList(`는법 는방법 는이유 려면 는지 나요 냐 ㄴ가 는거야 는건가 는건지 는거맞 는게맞 야하나
야되나 야하는지 야할까 야할지 야하는이유 도되나 도되는지 도괜찮은 ㄹ지 ㄹ수있는지 ㄹ줄 ㅆ나 ㅆ는지 법
방법 여부 조건 이유 가능한지`),
    ],
    [
      'report',
      new WordList(`ㅆ 면 니까 니 다가 다보 던 는 더 ㄹ때 ㄹ수없 ㄹ수가없 고있 고나니 고나서부터 고부터
ㄴ ㄴ대 ㄴ적 ㄴ거 ㄴ건 ㄴ게 ㄴ지 ㄴ결과 ㄴ다고 ㄴ다는 ㄴ다던 ㄴ다면 라고 라는 라던 래 네 기전 기가
기만하면 기로했 려고했 려다 려는데안 도안 중 결과 로그 시간 기록 이력 속도 실패 오류 에러 시에 때 이후
후기 비용 화면 버튼 효과 성과 사례 배경 가이드 준대 준댔 준다고 준다더 준다네 준다니 줬 줬다 줬는데
주더라 주던 주네 주니까 주기로 준거 준덕`),
    ],
    [
      'plan',
      new WordList(`ㄹ예정 ㄹ계획 ㄹ생각 ㄹ까고민 ㄹ까생각 ㄹ까말까 ㄹ까하 ㄹ까해 ㄹ지도 ㄹ지고민 ㄹ수도
예정 계획 검토`),
    ],
    ['intended', new WordList(`ㄹ게 ㄹ께 ㄹ거 ㄹ테니 ㄹ건데 려고 려구 겠 ㅁ`)],
  ];
