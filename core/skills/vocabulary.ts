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
  whose why will with within without would you your ask claude help invoke mention need say skill use want
  및 등 또는 혹은 그리고 또한 하지만 이나 때 경우 위해 위한 위하여 통해 통한 대해 대한 따라 따른 함께 같은 같이 모든 모두 각각
  각 매 수 것 곳 뒤 후 전 시 중 내 안 그 이 저 더 좀 잘 하 되 있 없 않 받 주 줘 해 할 한 해줘 해주세요 주세요 한다 합니다 하고 하며
  하여 해서 하면 된다 됩니다 되면 있다 있습니다 있으면 있게 없이 없다 준다 줍니다 받아 니다 어떤 무엇 어떻게 이런 그런 다른 다음
  이후 먼저 바로 대신 관련 해당 기반 바탕 토대 사용 이용 활용 쓴다 씁니다 쓰세요 쓸 스킬 요청 필요 가능 수행 제공 싶`;

/** One meaning to a comma, in English and Korean. These are what any skill might do or handle. */
export const COMMON_MEANINGS = `
  create generate produce make build write draft emit output author 생성 작성 산출 만들 만든 만듭 만드 출력,
  run execute perform launch 실행 진행 돌려 돌리 돌린 돌립, automatic automatically automate automation auto 자동,
  user 사용자 유저, file 파일, project 프로젝트, new 새 새로운 신규, existing current 기존 현재, work task job 작업 업무,
  manage management handle 관리 처리, result outcome 결과, data information 데이터 정보, tool 도구, system 시스템,
  step stage phase 단계, add 추가, get fetch retrieve look 조회 가져, set setup configure configuration 설정 구성 구축,
  provide give offer supply, apply 적용, support 지원, start begin 시작, content 내용, show display 표시 보여,
  comprehensive complete full entire 전체, specific 특정, request, trigger, check 확인, guide guidance 가이드 안내`;

export const MEANINGS = `
  deploy deployment rollout ship 배포, release 릴리스 릴리즈 출시, rollback revert 롤백 되돌, production prod 프로덕션,
  test 테스트 시험, review 리뷰 검토, verify validate validation verification 검증, inspect 점검 검사, scan 스캔,
  analyze analyse analysis 분석, evaluate evaluation eval assess assessment 평가, measure 측정, score 점수 채점,
  detect detection identify find discover spot 탐지 감지 식별 발견 찾아 찾 찾습 찾기, search 검색, monitor watch observe 모니터링 감시 관찰,
  report 리포트 레포트 보고서, summary summarize summarise digest 요약, document documentation doc 문서, translate translation 번역,
  send deliver 발송 전송 보내 보낸 보낼 보냅, email mail 이메일 메일, message 메시지 메세지, alert alarm notify notification 알림 알람 경보 경고,
  delete remove erase 삭제 제거, edit modify change update 수정 변경 편집 갱신 업데이트, fix repair 고쳐 고치 고친 고칩, convert transform 변환,
  collect gather 수집 모아 모은 모읍, aggregate 집계, extract 추출, record 기록, log 로그, login 로그인, store save 저장, retention 보존 보관,
  choose select pick decide choice selection decision 선택 결정 고른 고릅 골라, recommend suggest propose proposal recommendation 권고 제안 추천,
  classify classification categorize triage 분류, predict forecast prediction 예측 예상, track 추적, trace 트레이스, compare 비교,
  approve approval signoff 승인, block veto 차단, enforce 강제, human person people 사람, pass 통과, gate 게이트, checklist 체크리스트,
  plan 계획 수립, design 설계 디자인, strategy 전략, architecture 아키텍처, requirement 요구사항, story 스토리, template 템플릿, policy 정책,
  error bug defect 오류 에러 버그, fail failure 실패, incident outage 장애 인시던트, cause 원인, recover recovery remediate remediation restore 복구 복원,
  risk 위험 리스크, security 보안, vulnerability 취약점, audit 감사, compliance regulation 규제 컴플라이언스, permission 권한, authentication auth 인증,
  cost spend expense 비용 지출, budget 예산 버짓, sales revenue 매출, payment billing 결제, invoice 청구서 인보이스, customer client 고객 클라이언트, order 주문,
  quality 품질, performance 성능, latency 지연, metric indicator 메트릭 지표, traffic 트래픽, scale scaling autoscaling 스케일링, resource 리소스 자원,
  database db 데이터베이스 디비, schema 스키마, query 쿼리, migrate migration 마이그레이션 이관, backup 백업, cache 캐시, server 서버, cluster 클러스터,
  kubernetes k8s 쿠버네티스, container containerize 컨테이너, docker 도커, image 이미지, network 네트워크, pipeline 파이프라인, infrastructure infra 인프라,
  code 코드, codebase repository repo 코드베이스 저장소 레포, commit 커밋, branch 브랜치, merge 머지 병합, refactor 리팩터링 리팩토링, implement implementation 구현,
  dependency 의존성, component 컴포넌트, interface 인터페이스, contract 계약, model 모델, agent 에이전트, prompt 프롬프트, workflow 워크플로우 워크플로,
  application app 애플리케이션 앱, service 서비스, feature 기능, version 버전, issue ticket 이슈 티켓, install 설치, optimize optimise tune 최적화 튜닝,
  improve improvement 개선, pattern 패턴, event 이벤트, state status 상태, history 이력, schedule 일정 스케줄, meeting 회의 미팅, minutes 회의록,
  daily 일간 매일, weekly week 주간 매주, monthly month 월간 매월, chart graph 차트 그래프, dashboard 대시보드, table 표 테이블, slide presentation deck 슬라이드,
  spreadsheet sheet 스프레드시트 시트, excel xlsx 엑셀, slack 슬랙, text 텍스트, team 팀, procedure 절차, usage 사용법 사용량,
  canary 카나리, runbook playbook 런북 플레이북, baseline 베이스라인 기준선, gateway 게이트웨이, route routing router 라우팅, dataset 데이터셋,
  severity 심각도, hypothesis 가설, diagnose diagnosis diagnostic 진단, escalate escalation 에스컬레이션, anomaly outlier abnormal 이상,
  statistical statistics 통계, correlate correlation 상관 상관관계, seasonal seasonality 계절, timeline 타임라인, timestamp 타임스탬프 시각,
  regression 회귀 리그레션, mock stub 모킹, unit 유닛 단위, module 모듈, scaffold skeleton boilerplate 스캐폴딩 뼈대 골격, snapshot 스냅샷,
  legacy old 레거시, environment 환경, staging 스테이징, switch cutover transition 전환, sync synchronize synchronization 동기화,
  downtime 중단 무중단, availability 가용성, consistency 일관성 정합성, integrate integration 통합 연동, violate violation breach 위반,
  limit ceiling cap quota 한도 상한, exceed 초과, price pricing 가격 요금, demand 수요, spike surge 급증, past historical 과거 지난,
  advance ahead beforehand 사전 미리, immediately 즉시 곧바로, required mandatory 필수, forbid prohibit 금지, criteria criterion 기준,
  category 카테고리 범주, checkpoint 체크포인트, artifact deliverable 아티팩트 산출물, structure structured 구조, format 형식 포맷 양식,
  input 입력, response respond answer reply 응답 답변 대응, relevance relevant 관련성, accuracy precision 정확도 정밀도, toxic toxicity harmful 유해 독성,
  pii privacy 개인정보, leak leakage 유출, mask redact redaction 마스킹, filter 필터, guardrail 가드레일, safety safe 안전, protect defend defense 보호 방어,
  inference 추론, train training learn 학습, parallel 병렬, sequential sequence 순차, iterate iterative iteration 반복, loop 루프, boundary 경계,
  stack 스택, technical tech technology 기술, debt 부채, workload 워크로드, workspace 워크스페이스, node 노드, instance 인스턴스, token 토큰,
  diagram 다이어그램, matrix 매트릭스, manifest 매니페스트, map mapping 매핑, operate operation ops 운영, business 비즈니스, external 외부, internal 내부,
  complex complexity 복잡, simple 간단 단순, action behavior behaviour 행동 동작, verbatim 원문, utterance 발화, verdict judge 판정 판단,
  function 함수, lint 린트, debug 디버그 디버깅, script 스크립트, package 패키지, library 라이브러리, comment 댓글 주석 코멘트, changelog 체인지로그,
  frontend 프론트엔드 프런트엔드, backend 백엔드, browser 브라우저, page 페이지, screen 화면, screenshot 스크린샷, web website site 웹 사이트,
  upload 업로드, download 다운로드, export 내보내기, video 영상 동영상, blog 블로그, calendar 캘린더, lesson lecture 강의, manual 매뉴얼 설명서`;
