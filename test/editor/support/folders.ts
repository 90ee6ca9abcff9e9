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

export function git(box, folder, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const { status, stderr } = box.run('git', ['-C', folder, ...identity, ...args]);
  assert.equal(status, 0, stderr);
}

function commitAll(box, folder) {
  git(box, folder, 'init', '-b', 'main');
  git(box, folder, 'add', '.');
  git(box, folder, 'commit', '-m', 'Start');
}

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
  commitAll(box, 'shop');
  git(box, 'shop', 'switch', '-c', 'topic');
  box.write({ 'shop/.omao/triggers.json': TABLE });
}

const OPS_SOURCE = `version: 2
plugin: ops
triggers:
  - id: pager
    keywords: ["page-me"]
    command: /ops:page
  - id: backup
    keywords: ["snapshot-db"]
    command: /ops:backup
  - id: rotate
    keywords: ["rotate-keys"]
    command: /ops:rotate
`;

/** `ops` has a source that has changed since it was compiled, and a branch `moved` that renames it. */
export function createStaleProject(box) {
  box.write({
    'two.code-workspace': { folders: [{ path: 'shop' }, { path: 'ops' }] },
    'ops/.omao/triggers.test.yaml': 'cases:\n  - name: Paging\n    prompt: page-me\n    expect: null\n',
    'ops/ops.oma.yaml': OPS_SOURCE,
  });
  const { status, stderr } = box.cli(['compile', '--project', 'ops']);
  assert.equal(status, 0, stderr);
  box.write({
    'ops/ops.oma.yaml': OPS_SOURCE.replace('/ops:page', '/ops:page\n    context_required: ["urgent"]')
      .replace('/ops:backup', '/ops:backup; now')
      .replace(/ {2}- id: rotate[^]*/, ''),
  });
  commitAll(box, 'ops');
  git(box, 'ops', 'switch', '-c', 'moved');
  git(box, 'ops', 'mv', 'ops.oma.yaml', 'moved.oma.yaml');
  git(box, 'ops', 'commit', '-m', 'Rename');
  git(box, 'ops', 'switch', 'main');
}
