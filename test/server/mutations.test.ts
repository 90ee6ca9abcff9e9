import { test } from 'node:test';
import { assertSurvivesMutations } from './mutations';

const TABLES = {
  '.omao/triggers.json': `{
  "defaults": false,
  "triggers": [
    {"keywords": ["ship it", "배포"], "command": "/team:ship", "context_hints": ["prod"], "priority": 2},
    {"id": "docs", "plugin": "team", "keywords": ["docsync"], "command": "/team:docs"}
  ]
}`,
  '.omao/triggers.local.json': '{"triggers": [{"keyword": "배포", "route": "/mine", "topic": true}]}',
  '.omao/oma-triggers.json': '{"rules": {"everyday-keyword": "hint"}, "sensitiveCommands": ["*ship"]}',
  '.omao/triggers.test.yaml':
    'cases:\n  - prompt: run docsync\n    expect: /team:docs\n  - {prompt: 주간 보고, skill: report}\n',
  'team/team.oma.yaml': `version: 1
plugin: team
triggers:
  - id: docs # nightly
    keywords: [docsync]
    command: /team:docs
  - id: audit
    keywords:
      - "결제 점검"
    context_required: ["prod"]
    command: /team:audit
`,
};

const SKILLS = {
  '.claude/skills/report/SKILL.md':
    '---\nname: report\ndescription: >\n  주간 보고서를 보냅니다. Use when asked for the weekly report.\ntriggers: [weekly-report]\n---\nSee [notes](notes.md).\n',
  '.claude/skills/report/kiro.meta.yaml': 'kiro:\n  trigger_keywords:\n    - "주간 보고"\n',
};

const SETTINGS = {
  '.claude/settings.json':
    '{"hooks": {"PreToolUse": [{"matcher": "Write|Edit", "hooks": [{"type": "command", "command": "sh ./check.sh", "timeout": 5}]}]}}',
};

test('no feature fails on damaged tables, sources, tests or config', () =>
  assertSurvivesMutations(TABLES, 6000));

test('no feature fails on damaged skills', () => assertSurvivesMutations(SKILLS, 2000));

test('no feature fails on damaged settings', () => assertSurvivesMutations(SETTINGS, 2000));
