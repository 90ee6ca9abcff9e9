import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { route } from '../../core/matcher/match';
import { repository } from '../review/repository';
import { tableOf } from '../support/project';
import { needsRealFiles, REAL, sandbox } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const omaTable = () => readFileSync(join(REAL, 'oma-tables/compiled.triggers.json'), 'utf8');

function withOma(box) {
  cpSync(join(REAL, 'oma'), box.root, { recursive: true, verbatimSymlinks: true });
  return box;
}

test("compile gives the triggers of OMA's compiler, in its order", needsRealFiles, () => {
  const box = withOma(sandbox());
  assert.equal(box.cli(['compile']).status, 0);
  assert.equal(
    JSON.stringify(JSON.parse(box.read(TABLE)).triggers),
    JSON.stringify(JSON.parse(omaTable()).triggers),
  );
});

test("OMA's own table is up to date, and keeps its text", needsRealFiles, () => {
  const box = withOma(sandbox({ [TABLE]: omaTable() }));
  assert.equal(box.cli(['compile', '--check']).status, 0);
  box.cli(['compile']);
  assert.ok(box.read(TABLE).startsWith(omaTable().replace(/\s*\}\s*$/, '')));
});

test('diff works on OMA, where only the sources are tracked', needsRealFiles, () => {
  const box = withOma(repository());
  box.commit({ '.gitignore': '.omao/\n', [TABLE]: omaTable() });
  assert.match(box.cli(['diff']).stdout, /no change in routing\n.*left out\.\n$/);
  const source = 'plugins/aidlc/aidlc.oma.yaml';
  box.write({ [source]: box.read(source).replace('["feature", "story", "ticket"]', '["feature"]') });
  const { reroutes, risks } = JSON.parse(box.cli(['diff', '--format', 'json']).stdout);
  assert.deepEqual(reroutes[0], { prompt: 'aidlc, feature', before: null, after: '/oma:aidlc-loop' });
  assert.equal(risks[0].kind, 'guard-weakened');
});

for (const [name, samples] of Object.entries({
  showcase: { 'How should I add a Prisma query?': '/backend-dev-guidelines' },
  korean: { '모달을 어떻게 만들어?': '/frontend-dev-guidelines' },
  large: { 'please run a system audit': '/mot' },
})) {
  test(`${name}.json imports as topics that pass check and fire`, needsRealFiles, () => {
    const box = sandbox();
    const { status, stdout } = box.cli(['import', join(REAL, `skill-rules/${name}.json`)]);
    assert.equal(status, 0);
    assert.doesNotMatch(stdout, /intentPatterns/);
    assert.equal(box.cli(['check']).status, 0);
    const { triggers } = JSON.parse(box.read(TABLE));
    assert.ok(triggers.every(({ topic }) => topic));
    for (const [prompt, command] of Object.entries(samples))
      assert.equal(route(tableOf(...triggers), prompt)?.trigger.command, command);
  });
}

test('a skill-rules.json of another schema is refused', needsRealFiles, () => {
  const { status, stderr } = sandbox().cli(['import', join(REAL, 'skill-rules/unrelated-schema.json')]);
  assert.equal(status, 2);
  assert.match(stderr, /not a skill-rules\.json that can be imported/);
});
