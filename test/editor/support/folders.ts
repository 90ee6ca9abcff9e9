/** The folders that the suite and the screenshots open. */
import assert from 'node:assert/strict';

const TABLE = `{
  "triggers": [
    {
      "keywords": ["ship-it", "배포 준비"],
      "command": "/team:ship",
      "context_hints": ["staging", "prod"],
      "priority": 5
    },
    {
      "keywords": ["triage", "ops-mode"],
      "command": "/team:triage",
      "priority": 4
    },
    {
      "keywords": ["standup", "triage"],
      "command": "/team:standup",
      "priority": 4
    },
    {
      "keywords": ["new-cluster"],
      "command": "/oma:platform-bootstrap"
    }
  ]
}
`;

const SOURCE = `version: 2
plugin: billing

triggers:
  # Month end
  - id: invoices
    keywords: ["invoice-run", "ledger-close"]
    command: /billing:invoices
    priority: 3
  - id: ledger
    keywords: ["reconcile", "ledger-close"]
    command: /billing:ledger
    priority: 3
  - id: bootstrap
    keywords: ["fresh-platform"]
    command: /oma:platform-bootstrap
`;

const TESTS = `cases:
  - prompt: ship-it to staging
    expect: /team:ship
  - prompt: ship-it
    expect: null
  - prompt: start the standup
    expect: /team:triage
`;

const commandFiles = (...names) =>
  Object.fromEntries(
    names.map((name) => [`shop/.claude/commands/team/${name}.md`, `Run the ${name} checklist.\n`]),
  );

/** `shop` has a JSON table and a history, `billing` a YAML source, and `plain` nothing of ours. */
export function createFolders(box) {
  box.write({
    'all.code-workspace': { folders: [{ path: 'plain' }] },
    'plain/package.json': { name: 'plain' },
    'plain/triggers.json': { triggers: [{ cron: '0 * * * *' }] },
    'shop/.omao/triggers.json': TABLE.replace('"ship-it", ', '"ship-it", "roll-out", '),
    'shop/.omao/triggers.test.yaml': TESTS,
    ...commandFiles('ship', 'triage', 'standup', 'retro'),
    'billing/billing.oma.yaml': SOURCE,
  });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'Start'],
    ['switch', '-c', 'topic'],
  ]) {
    const { status, stderr } = box.run('git', ['-C', 'shop', ...identity, ...args]);
    assert.equal(status, 0, stderr);
  }
  box.write({ 'shop/.omao/triggers.json': TABLE });
}
