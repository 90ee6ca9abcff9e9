/**
 * What we know about words before seeing a project. A handful of descriptions is too few to learn from
 * which words are commonplace, and no number of them shows that two words mean the same.
 */

/** They say nothing about what a skill is for. */
export const EMPTY_WORDS = `
  a about across after again against all along also always an and another any anything are around as at based be
  because been before being between both but by can could did do does doing done down during each eg either else
  etc even ever every for from had has have here how i ie if in including instead into is it its just let like may me
  might more most much must my no nor not now of off on once one only onto or other our out over own per please plus
  rather same should so some something such than that the their them then there these they this those through to too
  toward under until up upon us very via vs was we were what whatever when whenever where whether which while who
  whose why will with within without would you your ask claude help invoke mention need say use want
  및 등 또는 혹은 그리고 또한 하지만 이나 때 경우 위해 위한 위하여 통해 통한 대해 대한 따라 따른 함께 같은 같이 모든 모두 각각
  각 매 수 것 곳 뒤 후 전 시 중 내 안 그 이 저 더 좀 잘 하 되 있 없 않 받 주 줘 해 할 한 해줘 해주세요 주세요 한다 합니다 하고 하며
  하여 해서 하면 된다 됩니다 되면 있다 있습니다 있으면 있게 없이 없다 준다 줍니다 받아 니다 어떤 무엇 어떻게 이런 그런 다른 다음
  이후 먼저 바로 대신 관련 해당 기반 바탕 토대 사용 이용 활용 쓴다 씁니다 쓰세요 쓸 요청 필요 가능 수행 제공 싶 사항 방식 형태 부분 정도 여러 각종 다양 하나 가지 전부 얼마나 무슨 어디 왜 만약 앞 앞뒤 사이 이상의
  그대로 대로 맞는 맞게 맞춰 맞춘 따르 보고 읽고 있는 없는 않는 않고 않으면 되는 하는 나면 위 아래 여부 대비 대상 포함 갖춘 담긴 같으면 이미 아직 꼭`;

/** One meaning to a comma, in English and Korean. These are what any skill might do or handle. */
export const COMMON_MEANINGS = `
  create generate produce make build write emit output author 생성 작성 산출 만들 만든 만듭 만드 출력,
  run execute perform launch 실행 진행 돌려 돌리 돌린 돌립, automatic automatically automate automation auto 자동,
  user 사용자 유저, file 파일, project 프로젝트, new 새 새로운 신규, existing current 기존 현재, work task job 작업 업무,
  manage management handle 관리 처리, result outcome 결과, data information 데이터 정보, tool 도구, system 시스템,
  step stage phase 단계 페이즈, add 추가, get fetch retrieve look 조회 가져, set setup configure configuration 설정 구성 구축,
  provide give offer supply, apply 적용, support 지원, start begin 시작, content 내용, show display 표시 보여,
  comprehensive complete full entire 전체, specific 특정, request, trigger, check 확인, guide guidance 가이드 안내,
  good best better ideal 좋은 최선, way method approach 방법, thing item 항목, part, kind type 종류 유형, level 수준, point, case, end, first 처음 첫,
  next, multiple multi several various many, small short brief 작은 짧은, big large long 큰 긴, quick fast 빠른 빠르, take, keep, put, come, turn,
  see view, know, tell, read 읽, define definition 정의, cover, follow 후속, allow enable, ensure 보장 확보, prepare 준비, receive 수신,
  name 이름, list 목록, number, time 시간, detail 상세 세부, real actual 실제, main key core primary 주요 핵심, basic default 기본, common 공통, single 단일,
  master, robust, scalable, efficient, effective, modern, advanced, proper, ready, specialist, skill 스킬,
  professional expert, practice, option, non, self, source 소스, target 목표, change edit modify update 수정 변경 편집 갱신 업데이트 바뀐 바꾸 바꿔`;

/** The everyday words of software work: their Korean, their short forms, and only such synonyms as always hold. */
export const MEANINGS = `
  deploy deployment rollout 배포, release 릴리스 릴리즈 출시, rollback revert 롤백 되돌, production prod 프로덕션, staging 스테이징,
  test 테스트, review 리뷰 검토 살펴 살핀, verify validate validation verification 검증, inspect examine 점검 검사, analyze analyse analysis 분석,
  evaluate evaluation eval assess assessment 평가, measure 측정, detect detection identify find discover spot 탐지 감지 식별 발견 찾아 찾 찾습 찾기,
  search 검색 탐색, monitor watch 모니터링 감시, report 리포트 레포트 보고서, summary summarize summarise 요약, document documentation doc 문서,
  translate translation 번역, send 발송 전송 보내 보낸 보낼 보냅, email mail 이메일 메일, message 메시지 메세지,
  alert alarm notify notification warn 알리 알린 알립 알림 알람 경보 경고, delete remove 삭제 제거, fix repair 고쳐 고치 고친 고칩, convert transform 변환,
  collect gather 수집 모아 모은 모읍, extract 추출, record 기록 남기 남긴 남깁 남겨, log 로그, login 로그인, store save 저장,
  choose select pick decide choice selection decision 선택 결정 정해 정하 정한 정합 고른 고릅 골라, recommend suggest propose recommendation 제안 추천 권장,
  classify classification categorize 분류, track 추적, compare comparison 비교, approve approval 승인, block prevent 차단 막고 막는 막아 막습 막을,
  plan 계획 수립 기획, design 설계 디자인, strategy 전략, architecture 아키텍처, requirement spec specification 명세 스펙 요구사항 요구,
  template 템플릿 양식, policy 정책, checklist 체크리스트, error bug defect 오류 에러 버그, fail failure 실패, incident outage 장애 인시던트,
  cause 원인 이유, recover recovery restore 복구 복원, risk 위험 리스크, security secure 보안, vulnerability 취약점, audit 감사, permission 권한,
  authentication auth 인증, cost 비용, sales revenue 매출, payment 결제, customer client 고객 클라이언트, order 주문, quality 품질, performance 성능,
  metric 메트릭 지표, database db 데이터베이스 디비, schema 스키마, query 쿼리, migrate migration 마이그레이션 이관, backup 백업, cache 캐시,
  server 서버, kubernetes k8s 쿠버네티스, container 컨테이너, docker 도커, image picture 이미지, video 영상 동영상, pipeline 파이프라인,
  infrastructure infra 인프라, code 코드, codebase repository repo 코드베이스 저장소 레포, commit 커밋, branch 브랜치, merge 머지 병합,
  refactor 리팩터링 리팩토링, implement implementation 구현, dependency 의존성, component 컴포넌트, module 모듈, model 모델, agent 에이전트,
  prompt 프롬프트, workflow 워크플로우 워크플로, application app 애플리케이션 앱, service 서비스, feature 기능, version 버전, issue ticket 이슈 티켓,
  install 설치, optimize optimise tune 최적 최적화 튜닝, improve improvement 개선, pattern 패턴, event 이벤트, state status 상태, history 이력 내역,
  schedule 일정 스케줄, meeting 회의 미팅, minutes 회의록, daily 일간 매일, weekly week 주간 매주, monthly month 월간 매월, chart graph 차트 그래프,
  table 표 테이블, slide presentation deck 슬라이드, spreadsheet sheet 스프레드시트 시트, excel xlsx 엑셀, slack 슬랙, text 텍스트, team 팀,
  procedure 절차, usage 사용법 사용량, debug troubleshoot diagnose diagnosis diagnostic 디버그 디버깅 진단, environment 환경,
  sync synchronize synchronization 동기화, integrate integration 통합 연동, limit constraint 제약 제한, required mandatory 필수, structure 구조,
  format 형식 포맷, input 입력, response respond answer reply 응답 답변, train training 학습, directory folder 디렉터리 디렉토리 폴더, external 외부,
  function 함수, lint 린트, script 스크립트, package 패키지, library 라이브러리, comment 댓글 주석 코멘트, changelog 체인지로그,
  frontend 프론트엔드 프런트엔드, backend 백엔드, browser 브라우저, page 페이지, screen 화면, web website site 웹 사이트, memory 메모리,
  cluster 클러스터, network 네트워크, traffic 트래픽, resource 리소스, dashboard 대시보드, token 토큰, context 컨텍스트, filter 필터, route routing 라우팅,
  call 호출, split divide 분할 분리 나누 나눈 나눕 나눠, postgresql postgres, javascript js, typescript ts, markdown md 마크다운, python 파이썬,
  golang go, csharp c#, cpp c++`;

/** A word, then the phrases that mean it. An underscore is a space that may be a hyphen, or absent. */
export const SPELLED_OUT = `
  pr pull_requests pull_request merge_request 풀_리퀘스트, tdd test_driven 테스트_주도, llm large_language_model 언어_모델,
  ml machine_learning 머신_러닝, e2e end_to_end, rollback roll_back rolls_back rolling_back, rollout roll_out rolls_out,
  usage how_to_use 사용_방법 사용_가이드 사용_설명 사용_안내 이용_방법 이용_안내 쓰는_방법`;

/** Verbs that people use for one another, although they do not always mean the same. */
export const LOOSE_VERBS = `analyze audit check compile control create debug deploy design detect diagnose edit evaluate
  explain export fix improve inspect manage monitor notify optimize plan post prepare publish refactor release report
  respond review run scan search send setup share summarize track verify`;
