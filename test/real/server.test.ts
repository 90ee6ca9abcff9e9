import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { discoverFiles } from '../../host/discover';
import { assertSurvivesMutations } from '../server/mutations';
import { needsRealFiles, REAL } from '../support/sandbox';

const read = (...path) => readFileSync(join(REAL, ...path), 'utf8');

test('no feature of the server fails on damaged real files', needsRealFiles, () => {
  const { paths } = discoverFiles(join(REAL, 'oma'));
  const chosen = [
    ...paths.filter((path) => path.endsWith('.oma.yaml')),
    ...paths.filter((path) => path.endsWith('SKILL.md')).slice(0, 3),
  ];
  const files = {
    ...Object.fromEntries(chosen.map((path) => [path, read('oma', path)])),
    '.omao/triggers.json': read('oma-tables/compiled.triggers.json'),
    '.claude/settings.json': read('settings/showcase.json'),
  };
  assertSurvivesMutations(files, 500);
});
