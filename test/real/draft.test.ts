import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { draftTriggers, withDraft } from '../../core/draft/draft';
import { route } from '../../core/matcher/match';
import { runTests } from '../../core/routing-tests/run';
import { checkProject } from '../../core/rules/check';
import { skillsOf } from '../../core/skills/skill';
import { liveTable } from '../../core/tables/tables';
import { loadProject } from '../../host/load-project';
import { needsRealFiles, REAL } from '../support/sandbox';

test('the draft of a real collection is wide, clean and quiet', needsRealFiles, (context) => {
  const mentions = ['en', 'ko']
    .flatMap((language) =>
      readFileSync(join(REAL, `../cases/everyday-${language}.jsonl`), 'utf8')
        .trim()
        .split('\n'),
    )
    .map((line) => JSON.parse(line))
    .filter(({ expect }) => !expect)
    .map(({ prompt }) => prompt.replace(/[⟦⟧]/g, ''));
  for (const name of readdirSync(join(REAL, 'collections'))) {
    const loaded = loadProject(join(REAL, 'collections', name));
    const project = withDraft(loaded, draftTriggers(loaded));
    const table = liveTable(project);
    const commands = new Set(table.rows.map(({ trigger }) => trigger.command));
    const callable = skillsOf(project).filter(({ modelMayCall }) => modelMayCall);
    const covered = callable.filter(({ command }) => commands.has(command)).length;
    const fired = mentions.filter((prompt) => route(table, prompt)).length;
    context.diagnostic(
      `${name}: ${covered} of ${callable.length} skills, ${fired} of ${mentions.length} mentions`,
    );

    assert.ok(covered >= 0.8 * callable.length);
    assert.ok(fired < 0.03 * mentions.length);
    assert.deepEqual(
      checkProject(project).filter(({ at }) => at.file.startsWith('.omao/')),
      [],
    );
    assert.ok(runTests(project, false).results.every(({ passed }) => passed));
  }
});
