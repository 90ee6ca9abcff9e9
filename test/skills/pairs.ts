/** Model-labelled pairs of skills, written for these tests. */

export const OVERLAPPING = [
  {
    'review-code': 'Review the changed code for bugs, security holes and slow paths.',
    'audit-code': 'Audit changed code for bugs, security holes and slow paths.',
  },
  {
    'send-report': '주간 매출 리포트를 엑셀로 만들어 메일로 발송합니다.',
    'mail-sales': '매주 매출보고서는 Excel 파일로 작성해서 이메일을 보냅니다.',
  },
  {
    'send-report': '주간 매출 리포트를 엑셀로 만들어 메일로 발송합니다.',
    numbers: 'Emails the weekly sales report as an Excel file.',
  },
  {
    minutes: '회의 녹취록에서 결정 사항과 할 일을 뽑아 회의록으로 정리합니다.',
    recap: '회의 녹취록을 읽고 결정사항, 할 일이 담긴 회의록을 정리할 때 사용합니다.',
  },
  {
    refund: '고객의 환불 요청을 접수하고 결제를 취소합니다.',
    'cancel-pay': '고객이 환불을 원할 때 결제 취소를 처리합니다.',
  },
  {
    'review-pr': 'Reviews a pull request for bugs, style problems and missing tests.',
    'pr-check': 'Look over PRs to find bugs, style issues and tests that are missing.',
  },
  {
    changelog: 'Writes release notes from the commits merged since the last tag.',
    notes: 'Generate the release notes by summarising merged commits since the previous tag.',
  },
  {
    migrate: 'Creates a database migration for a schema change and checks that it can be rolled back.',
    'alter-db': 'Write DB migrations when the schema changes, with a verified rollback.',
  },
  { one: 'Sends the report to the team.', two: 'Sends the report to the team.' },
  {
    'report-daily': 'Collects sales figures and emails a report to managers.',
    'report-weekly': 'Collects sales figures and emails a report to managers.',
  },
  {
    'client-test-guide': '고객에게 전달할 가이드 문서를 작성합니다.',
    'client-usage-guide': '고객에게 전달할 가이드 문서를 만듭니다.',
  },
  {
    pdf: 'Extract text and tables from PDF files and fill in PDF forms.',
    reader: 'Pulls tables and text out of PDFs, and fills their forms.',
  },
];

const idioms = (language) =>
  `Idiomatic ${language} patterns, best practices and conventions for robust, maintainable ${language} programs.`;
const authoring = (part, aspects) =>
  `This skill should be used when the user asks to "create a ${part}", "add a ${part} to a plugin" or "write a new ${part}", or needs guidance on ${aspects}, or on ${part} development for Claude Code plugins.`;

export const DISTINCT = [
  { 'kotlin-patterns': idioms('Kotlin'), 'golang-patterns': idioms('Go') },
  { zig: idioms('Zig'), 'writing-elixir': idioms('Elixir') },
  {
    'skill-development': authoring('skill', 'structure, descriptions and when an agent loads one'),
    'agent-development': authoring('agent', 'structure, descriptions and system prompts'),
  },
  {
    'python-pitfalls':
      'Use this skill when reviewing Python code for common anti-patterns, or when debugging issues.',
    'team-messages':
      'Use this skill when agents message each other, to avoid common anti-patterns, or when debugging issues.',
  },
  {
    'client-test-guide':
      '고객용 테스트 가이드 문서를 만듭니다. 고객이 기능을 검증하는 절차를 정리할 때 사용.',
    'client-usage-guide': '고객용 가이드 문서를 만듭니다. 고객이 기능을 익히도록 정리할 때 사용.',
  },
  {
    'slack-report': 'Posts the weekly sales report to Slack for the team.',
    'email-report': 'Sends the weekly sales report to the team by email.',
  },
  {
    'client-test-guide':
      '고객용 테스트 가이드를 작성합니다. 고객이 검수할 테스트 절차가 필요할 때 사용합니다.',
    'client-usage-guide': '고객용 사용 가이드를 작성합니다. 고객에게 기능의 사용법을 설명할 때 사용합니다.',
  },
  {
    'client-test-guide':
      'Writes a guide for the client with test steps and expected results. Use before acceptance.',
    'client-usage-guide':
      'Writes a guide for the client on everyday operation of each screen. Use at handover.',
  },
  {
    'deploy-staging': 'Deploys the current branch to the staging cluster and runs smoke tests.',
    'deploy-production': 'Deploys the current branch to the production cluster and runs smoke tests.',
  },
  {
    'review-pr': 'Reviews a pull request for bugs and missing tests.',
    'open-pr': 'Opens a pull request for the current branch, with a title and summary.',
  },
  {
    'write-tests': 'Writes unit tests for a module that has none.',
    'fix-tests': 'Finds why a test fails now and then, and repairs it.',
  },
  {
    pdf: 'This skill should be used when the user asks to read, merge or split PDF documents.',
    docx: 'This skill should be used when the user asks to create or edit Word documents with tracked changes.',
  },
  {
    'sheet-sync': '구글 시트의 재고 데이터를 데이터베이스와 동기화할 때 사용합니다.',
    'db-backup': '데이터베이스를 백업해 S3에 보관해야 할 때 사용합니다.',
  },
  {
    'email-send': '고객에게 안내 메일을 작성해 발송할 때 사용합니다.',
    'email-triage': '받은 메일을 중요도별로 분류하고 라벨을 붙일 때 사용합니다.',
  },
  {
    commit: 'Stages the changes and writes a commit message in the conventional format.',
    changelog: 'Writes release notes from the commits merged since the last tag.',
  },
  {
    migrate: 'Creates a database migration for a schema change.',
    'slow-query': 'Explains a slow database query and suggests an index.',
  },
];
