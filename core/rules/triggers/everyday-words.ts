/** Words that turn up in developers' prompts whatever the task. */
const ENGLISH = `
about access account action add agent alert all analysis analyze and answer api app apply architecture ask audit auth
auto automate autopilot back backend backup begin benchmark bootstrap branch browser bug build bundle button cache call
cancel change chart chat check class clean cleanup clear client close cloud cluster code comment commit compare compile
component config configuration configure connect construction container content context continue controller convert
copy cost coverage create dashboard data database debug default delete demo deploy deployment describe design dev diff
doc docs document documentation done down download draft edit email end endpoint error eval event example execute
explain explore export fail fast feature feedback fetch field file filter find finish fix flow folder form format
frontend function generate get git good guide help history hook image implement import improve incident inception index
info init input inspect install interface issue job key launch layout learn link lint list load local log login logs
loop main make manage map memory merge message method migrate migration mode model module monitor move name network new
next note notes now off okay open operations ops optimize option order output package page parallel parse patch path
pause payment performance pipeline plan planning platform please plugin preview problem process prod production profile
project prompt publish pull push query question queue quick read ready rebase refactor refresh release reload remember
remove rename repair replace repo report repository request research reset resolve response restart restore result
resume retry revert review rollback route rule run save scan schedule schema script search security send server service
session set settings setup ship show simple skill sort spec stage staging start state status step stop story style
summarize summary support switch sync system table tag task team template test testing tests text the think ticket time
todo token tool trace track translate try type undo update upgrade upload use user validate validation value verify
version view wait watch web work workflow write yes`;

const KOREAN = `
개발 개선 검사 검색 검증 검토 결과 결제 계속 계획 관리 구축 구현 기능 기록 다음 단계 데이터 도움 디버그 디자인 로그 로그인 롤백
리뷰 리팩토링 리포트 릴리즈 머지 메모 메일 모니터링 모델 모드 문서 문제 배포 백업 버그 번역 변경 보고 보고서 보안 복구 분석 비용
빌드 사용 삭제 상태 생성 서버 서비스 설계 설명 설정 설치 성능 수정 스킬 시작 실행 업데이트 에러 오류 완료 요약 요청 운영 이슈
자동 작성 작업 장애 저장 점검 정리 조사 종료 중지 진행 질문 최적화 추가 취소 커밋 컴포넌트 코드 테스트 파일 페이지 프로젝트 화면 확인`;

export const EVERYDAY_WORDS: ReadonlySet<string> = new Set(`${ENGLISH}${KOREAN}`.trim().split(/\s+/));
