import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { compileProject } from '../../host/review/compile';
import { repository } from '../review/repository';
import { needsShell, ours, reviewStep, runStep } from '../review/runner';
import { needsRealFiles, REAL, sandbox } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const workflow = ours('examples/ci/triggers.yml');
const inputs = parse(workflow).jobs.review.steps.at(-1).with;
const options = { skip: needsRealFiles.skip || needsShell.skip };

for (const name of ['collections/superpowers', 'collections/marketplace', 'collections/moai', 'oma']) {
  test(`the example workflow passes on ${name}, and fails on a duplicate keyword`, options, async () => {
    const box = repository();
    cpSync(join(REAL, name), box.root, { recursive: true });
    box.git('update-ref', 'refs/remotes/origin/main', box.commit());
    const push = (files) => {
      box.commit(files);
      return runStep(box, reviewStep, { inputs, env: { GITHUB_BASE_REF: 'main' } });
    };
    const first = await push({ '.github/workflows/triggers.yml': workflow });
    assert.deepEqual([first.status, first.stdout, first.stderr], [0, '', '']);

    const triggers = ['/review', '/init'].map((command) => ({ keywords: ['look-over'], command }));
    const second = await push({ [TABLE]: { triggers } });
    assert.equal(second.status, 1);
    assert.match(second.stdout, /^::error file=\.omao\/triggers\.json,.*title=duplicate-keyword::/m);
  });
}

test("a first compile of OMA's plugins says that it weakens a guard", needsRealFiles, async () => {
  const box = sandbox();
  cpSync(join(REAL, 'oma'), box.root, { recursive: true });
  const { risks } = await compileProject(box.root);
  assert.ok(
    risks.some(({ command, exposesSensitive }) => command === '/oma:platform-bootstrap' && exposesSensitive),
  );
});
