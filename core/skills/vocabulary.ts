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
  이후 먼저 바로 대신 관련 해당 기반 바탕 토대 사용 이용 활용 쓴다 씁니다 쓰세요 쓸 스킬 요청 필요 가능 수행 제공 싶 사항 방식 형태 부분 정도 여러 각종 다양 하나 가지 전부 얼마나 무슨 어디 왜 만약 앞 앞뒤 사이 이상의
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
  next, multiple multi several various many, small short brief 작은 짧은, big large long 큰 긴, quick fast 빠른 빠르, take, keep, put, go, come, turn,
  see view, know, tell, read 읽, define definition 정의, cover, follow 후속, allow enable, ensure 보장 확보, prepare 준비, receive 수신,
  name 이름, list 목록, number, time 시간, detail 상세 세부, real actual 실제, main key core primary 주요 핵심, basic default 기본, common 공통, single 단일,
  professional expert, practice, option, non, self, source 소스, target 목표, change edit modify update 수정 변경 편집 갱신 업데이트 바뀐 바꾸 바꿔`;

export const MEANINGS = `
  deploy deployment rollout ship 배포 내보낸 내보냅 내보내, release 릴리스 릴리즈 출시, rollback revert undo 롤백 되돌, production prod live 프로덕션,
  test 테스트 시험, review 리뷰 검토 살펴 살핀 훑어, verify validate validation verification 검증, inspect examine survey 점검 검사, scan 스캔,
  analyze analyse analysis 분석, evaluate weigh evaluation eval assess assessment 평가, measure gauge 측정, score grade rate rating 점수 채점,
  detect detection identify flag uncover find discover spot 탐지 감지 식별 발견 찾아 찾 찾습 찾기, search explore 검색 탐색, monitor watch observe observability visibility 모니터링 감시 관찰,
  report 리포트 레포트 보고서, summary summarize summarise digest 요약, document documentation doc md 문서, translate translation 번역,
  send deliver 발송 전송 보내 보낸 보낼 보냅, email mail 이메일 메일, message 메시지 메세지, alert alarm notify notification warn warning 알리 알린 알립 알려 알림 알람 경보 경고,
  delete remove erase 삭제 제거, fix repair 고쳐 고치 고친 고칩, convert transform 변환,
  collect gather intake 수집 모아 모은 모읍, aggregate tally 집계 합산, extract 추출, record 기록 남기 남긴 남깁 남겨, log 로그, login 로그인, store save 저장, retention 보존 보관,
  choose select pick decide determine choice selection decision 선택 결정 정해 정하 정한 정합 고른 고릅 골라, recommend advise advice suggest propose proposal recommendation 권고 제안 추천 권장 권하 권한다 권합,
  classify classification categorize triage 분류, predict forecast prediction 예측 예상 전망 내다, track tracker traceability 추적, trace span 트레이스, compare 비교,
  approve approval signoff 승인 허가 서명, block veto stop halt prevent 차단 막고 막는 막아 막습 막을, enforce 강제 강요, human person people operator 사람 담당자, pass 통과, gate 게이트 관문, checklist 체크리스트,
  plan planner roadmap 계획 수립 기획, design 설계 디자인, strategy 전략, architecture blueprint topology layout 아키텍처, requirement spec specification 명세 스펙 요구사항 요구 요건, story 스토리, template 템플릿 양식 서식, policy 정책,
  error bug defect 오류 에러 버그, fail failure 실패 미통과, incident outage 장애 인시던트, cause causal causality 원인 인과 이유, recover recovery remediate remediation restore heal 복구 복원 조치,
  risk hazard danger 위험 리스크, security harden 보안, vulnerability cve 취약점 취약, audit 감사, compliance regulation regulatory 규제 규정 준수 컴플라이언스, permission iam access 권한, authentication auth 인증,
  cost spend expense expensive 비용 지출, budget 예산 버짓, sales revenue 매출, payment billing 결제, invoice 청구서 인보이스, customer client 고객 클라이언트, order 주문,
  quality 품질 퀄리티, performance throughput 성능, latency 지연, metric indicator 메트릭 지표, traffic load 트래픽 부하, scale scaling autoscaling autoscaler 스케일링 스케일 확장 증설 축소, resource capacity 리소스 자원 용량,
  database db 데이터베이스 디비, schema 스키마, query 쿼리, migrate migration move 마이그레이션 이관, backup 백업, cache 캐시, server serve host 서버 서빙 호스팅, cluster 클러스터,
  kubernetes k8s eks gke aks 쿠버네티스, container containerize docker dockerfile dockerize 컨테이너 도커, image 이미지, network vpc subnet 네트워크, pipeline 파이프라인, infrastructure infra 인프라,
  code 코드, codebase repository repo 코드베이스 저장소 레포, commit 커밋, branch 브랜치, merge 머지 병합, refactor rewrite 리팩터링 리팩토링, implement implementation 구현,
  dependency 의존성, component module 컴포넌트 모듈 구성요소, interface api 인터페이스, contract 계약 규약, model 모델, agent 에이전트, prompt 프롬프트, workflow 워크플로우 워크플로,
  application app 애플리케이션 앱, service 서비스, feature 기능, version 버전, issue ticket 이슈 티켓, install provision bootstrap 설치, optimize optimise tune 최적 최적화 튜닝,
  improve improvement 개선, pattern 패턴, event 이벤트, state status 상태, history 이력 내역, schedule 일정 스케줄, meeting 회의 미팅, minutes 회의록,
  daily 일간 매일, weekly week 주간 매주, monthly month 월간 매월, chart graph plot 차트 그래프, dashboard 대시보드, table 표 테이블, slide presentation deck 슬라이드,
  spreadsheet sheet 스프레드시트 시트, excel xlsx 엑셀, slack 슬랙, text 텍스트, team 팀, procedure 절차, usage 사용법 사용량,
  canary 카나리, runbook playbook 런북 플레이북, baseline 베이스라인 기준선, gateway 게이트웨이, route routing router 라우팅, dataset 데이터셋,
  severity 심각도 심각 등급, hypothesis 가설, diagnose diagnosis diagnostic investigate troubleshoot 진단 조사, escalate escalation 에스컬레이션 넘긴 넘깁 넘기, anomaly anomalous outlier abnormal unusual 이상 비정상,
  statistical statistics quantitative numeric 통계 정량 수치, correlate correlation 상관 상관관계, seasonal seasonality periodic 계절 주기, timeline 타임라인, timestamp 타임스탬프 시각,
  regression 회귀 리그레션, mock stub 모킹, unit 유닛 단위, scaffold skeleton boilerplate 스캐폴딩 뼈대 골격, snapshot 스냅샷,
  legacy old brownfield inherit outdated 레거시 오래된, environment 환경, staging 스테이징, switch switchover cutover transition shift 전환, sync synchronize synchronization 동기화,
  downtime 중단 무중단, availability 가용성, consistency 일관성 정합성, integrate integration 통합 연동, violate violation breach 위반 어기 어길 어긴,
  limit ceiling cap quota constraint restrict 한도 상한 제약 제한, exceed 초과, price pricing 가격 요금, demand 수요, spike surge burst 급증 폭증, past historical 과거 지난,
  advance ahead beforehand 사전 미리, immediately 즉시 곧바로, required mandatory 필수, forbid prohibit 금지, criteria criterion condition 기준 조건,
  category 카테고리 범주, checkpoint 체크포인트, artifact deliverable 아티팩트 산출물, structure structured 구조, format 형식 포맷,
  input 입력, response respond answer reply 응답 답변 대응, relevance relevant 관련성, accuracy precision 정확도 정밀도, toxic toxicity harmful 유해 독성,
  pii privacy 개인정보, leak leakage 유출, mask redact redaction 마스킹, filter 필터, guardrail 가드레일, safety safe 안전, protect defend defense 보호 방어,
  inference 추론, train training learn 학습, parallel 병렬, sequential sequence 순차, iterate iterative iteration 반복, loop 루프, boundary 경계,
  stack 스택, technical tech technology 기술, debt 부채, workload 워크로드, workspace directory folder 워크스페이스 디렉터리 디렉토리 폴더, node 노드, instance 인스턴스, token 토큰,
  diagram draw sketch 다이어그램, matrix 매트릭스, manifest 매니페스트, map mapping assign link tie 매핑, operate operation ops 운영, business 비즈니스, external 외부, internal 내부,
  complex complexity 복잡 복잡도, simple 간단 단순, action behavior behaviour 행동 동작, verbatim 원문, utterance conversation 발화 대화, verdict judge 판정 판단,
  function 함수, lint 린트, debug 디버그 디버깅, script 스크립트, package 패키지, library 라이브러리, comment 댓글 주석 코멘트, changelog 체인지로그,
  frontend 프론트엔드 프런트엔드, backend 백엔드, browser 브라우저, page 페이지, screen 화면, screenshot 스크린샷, web website site 웹 사이트,
  upload 업로드, download 다운로드, export 내보내기, video 영상 동영상, blog 블로그, calendar 캘린더, lesson lecture 강의, manual 매뉴얼 설명서,
  memory 메모리, context 컨텍스트 맥락, property 속성, call 호출, split divide partition 분할 분리 나누 나눈 나눕 나눠, freeze 동결, slow 늦추 늦춘, finish completion 완료 종료 끝날 끝나,
  degrade decline drop 하락 저하 떨어, increase raise grow 증가 늘리 늘어, reduce decrease 감소 줄이 줄어, gradual progressive incremental 점진 조금씩, cheap downgrade 저렴 다운그레이드,
  evidence justify rationale reasoning 근거 증거, infer 추정 유추, replace repurchase 교체 대체, retire decommission 폐기, storage 스토리지, compute 컴퓨팅, platform 플랫폼, cloud 클라우드, provider vendor 벤더,
  opentelemetry otel, postgresql postgres, javascript js, typescript ts, markdown 마크다운, python 파이썬, java 자바, github 깃허브, notion 노션, jira 지라,
  control 제어 통제 조절, known familiar 알려진 익숙, predefined 정해진 정형, promote promotion 승격, average 평균, trend timeseries 시계열 추이 추세, sign signal symptom 징후 신호 증상,
  adjust calibrate adapt adaptive 보정 조정, attribute allocate 귀속 배분 할당, consume burn 소진 소모 소비, enter entry 진입 넘어가 넘어갈, minimal slim lean 최소, layer tier 계층 레이어,
  ready readiness, greenfield scratch fresh, fallback 폴백, intent 의도, batch 배치, mix blend, depth deep 깊이, accept acceptance 인수 수용, draft 초안, submit 제출, root 근본,
  skip omit 생략 제외 건너, deterministic determinism 결정론, golden 골든 정답, faithful faithfulness 충실, propagate propagation 전파, accelerator gpu 가속기, jailbreak 탈옥, injection 인젝션`;

/** A word, then the phrases that mean it. An underscore is a space that may be a hyphen, or absent. */
export const SPELLED_OUT = `
  pr pull_requests pull_request merge_request 풀_리퀘스트, slo service_level_objective 서비스_수준_목표, sli service_level_indicator 서비스_수준_지표,
  pii personal_data personal_information 개인_정보, tdd test_driven 테스트_주도, llm large_language_model 언어_모델, e2e end_to_end,
  rollback roll_back rolls_back rolling_back, rollout roll_out rolls_out, signoff sign_off, oncall on_call 온콜, production 운영_환경 운영_서버,
  database data_store, component 구성_요소,
  usage how_to_use 사용_방법 사용_가이드 사용_설명 사용_안내 이용_방법 이용_안내 쓰는_방법, rehost lift_and_shift lifted_and_shifted, latency response_time 응답_시간, retire shut_down, timeseries time_series,
  allowlist allow_list white_list 허용_목록, handoff hand_off hand_over, reverseengineering reverse_engineering reverse_engineer 역공학`;

/** Verbs that people use for one another, although they do not always mean the same. */
export const LOOSE_VERBS = `analyze audit check compile control create debug deploy design detect diagnose edit evaluate
  explain export fix improve inspect manage monitor notify optimize plan post prepare publish refactor release report
  respond review run scan search send setup share summarize track verify`;
