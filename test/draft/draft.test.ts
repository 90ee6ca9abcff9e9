import fc from 'fast-check';
import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { draftTriggers, withDraft } from '../../core/draft/draft';
import { route } from '../../core/matcher/match';
import { documentOf } from '../../core/project/project';
import { runTests } from '../../core/routing-tests/run';
import { checkProject } from '../../core/rules/check';
import { liveTable } from '../../core/tables/tables';
import { install, page, TYPED_ONLY } from '../catalogue/set-up';
import { projectOf } from '../support/project';
import { sandbox, writeFiles } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const TESTS = '.omao/triggers.test.yaml';

const skills = (descriptions) =>
  Object.fromEntries(
    Object.entries(descriptions).map(([name, description]) => [
      `.claude/skills/${name}/SKILL.md`,
      page('', '', JSON.stringify(description || 'Does its job.')),
    ]),
  );
const drafted = (files) => {
  const project = projectOf(files);
  return withDraft(project, draftTriggers(project));
};
const entriesOf = (project) => documentOf(project.files.get(TABLE)).value.triggers;
const keywordsOf = (descriptions) =>
  Object.fromEntries(
    entriesOf(drafted(skills(descriptions))).map(({ command, keywords }) => [command, keywords]),
  );
const routeOf = (project, prompt) => route(liveTable(project), prompt)?.trigger.command;
const faultsOf = (project) =>
  checkProject(project)
    .filter(({ at, severity }) => at.file.startsWith('.omao/') && severity !== 'info')
    .map(({ message }) => message);

for (const [description, expected] of [
  ['Use when asked to "create a skill" or “draw a poster”.', ['create a skill', 'draw a poster']],
  ["It's for the user's 'brand voice'.", ['brand voice']],
  [
    'On "profile the queries of X", "sketch <name>" or "weigh the options for...".',
    ['profile the queries', 'weigh the options'],
  ],
  ['On "fix this", "review", "ship it", "add a feature" or "/kit".', ['ship it']],
  ['On "draw a poster", not "draw a map". Do not use for "crop a photo".', ['draw a poster']],
  ['On "draw a poster". For "crop a photo", use other-kit.', ['draw a poster']],
  ['On "make a page that feels like this one".', []],
  ['Triggers on: market sizing, content, 营销策略.', ['market sizing', '营销策略']],
  ['Use for schema design, anything to do with tables, or query tuning.', ['schema design', 'query tuning']],
  [
    'Use when the user mentions Zorp, "my inbox", unread mail, or any label.',
    ['my inbox', 'Zorp', 'unread mail'],
  ],
  ['Triggers on flame graphs, slow pages in the shop, or "cold start".', ['cold start', 'flame graphs']],
  ['On "merging/trimming clips" or "CI/CD audit".', ['CI/CD audit']],
  ['"회의록을 작성해 주세요", "커밋해줘", "확인해줘", "리뷰" 등의 요청에 사용.', ['회의록 작성', '커밋해줘']],
]) {
  test(`phrases of: ${description}`, () => {
    assert.deepEqual(keywordsOf({ 'zz-kit': description, 'other-kit': '' })['/zz-kit'], [
      'zz-kit',
      ...expected,
    ]);
  });
}

test('a name also counts without its label or filler, and as its acronym', () => {
  const keywords = keywordsOf({
    'acme-ref-seo': '',
    'acme-ref-load-shedding': '',
    'acme-ref-backend': '',
    'gitlab-ci-patterns': 'Builds GitLab CI pipelines.',
    'python-anti-patterns': 'Lists Python anti-patterns.',
    'root-cause-analysis': 'Writes an RCA.',
    'tech-debt-analyzer': 'Finds tech debt.',
  });
  assert.deepEqual(Object.values(keywords), [
    ['acme-ref-backend'],
    ['acme-ref-load-shedding', 'load shedding'],
    ['acme-ref-seo', 'seo'],
    ['gitlab-ci-patterns', 'gitlab ci'],
    ['python-anti-patterns'],
    ['root-cause-analysis', 'RCA'],
    ['tech-debt-analyzer', 'tech debt'],
  ]);
});

test("one word of a name is enough if it is rare, and no sibling's", () => {
  const keywords = keywordsOf({
    'paypal-integration': 'Takes PayPal payments.',
    'github-integration': 'Reads GitHub.',
    'kotlin-patterns': 'Idioms of Kotlin.',
    ktor: 'Kotlin servers.',
  });
  assert.deepEqual(
    Object.values(keywords).flatMap((all) => all.slice(1)),
    ['paypal'],
  );
});

test('a common word is no keyword on its own', () => {
  const project = drafted({
    ...skills({ review: '', 요약: '', hads: '' }),
    '.claude/commands/team/plan.md': page(),
    '.claude/commands/tidy.md': page(),
  });
  for (const prompt of ['review this', '요약해줘', 'I had lunch', 'plan the work', 'tidy up'])
    assert.equal(routeOf(project, prompt), undefined, prompt);
  assert.equal(routeOf(project, 'use the review skill'), '/review');
  assert.equal(routeOf(project, '요약 스킬 실행해줘'), '/요약');
  assert.equal(routeOf(project, 'run team plan'), '/team:plan');
  assert.equal(routeOf(project, 'then run /tidy'), '/tidy');
});

test('a name that cannot be a command gets no trigger', () => {
  assert.deepEqual(keywordsOf({ 'two words': '', 'zorp;blix': '' }), {});
});

test('a subject fires on a question, and an action does not', () => {
  const project = drafted(
    skills({ 'distributed-tracing': '', 'writing-sonnets': '', 'paypal-integration': 'Takes PayPal.' }),
  );
  assert.equal(routeOf(project, 'why is paypal so slow here?'), undefined);
  assert.equal(routeOf(project, 'set up paypal'), '/paypal-integration');
  assert.equal(routeOf(project, 'why is distributed tracing so slow here?'), '/distributed-tracing');
  assert.equal(routeOf(project, 'why is writing-sonnets so slow here?'), undefined);
});

test('a risky command needs a hint, whether its name, a phrase or the config says so', () => {
  const project = drafted({
    ...skills({
      deploy: '',
      shipper: '"배포해줘"라고 하면 사용.',
      'db-vacuum': '',
      zorp: 'This cannot be undone.',
    }),
    '.omao/oma-triggers.json': { sensitiveCommands: ['/db-*'] },
  });
  for (const prompt of ['deploy', 'run shipper', '배포해줘', 'run db-vacuum', 'run zorp'])
    assert.equal(routeOf(project, prompt), undefined, prompt);
  assert.equal(routeOf(project, 'deploy to staging'), '/deploy');
  assert.equal(routeOf(project, '운영에 배포해줘'), '/shipper');
  assert.deepEqual(faultsOf(project), []);
});

test('a shared phrase goes to neither, and the longer keyword outranks the one inside it', () => {
  const project = drafted(
    skills({ 'css-audit': 'On "scan the styles".', 'print-css-audit': 'On "scan styles".' }),
  );
  assert.equal(routeOf(project, 'scan the styles'), undefined);
  assert.equal(routeOf(project, 'run print css audit'), '/print-css-audit');
  assert.equal(routeOf(project, 'run css audit'), '/css-audit');
  assert.deepEqual(faultsOf(project), []);
});

const WORDS =
  'deploy review design test tests zorp blix docs release notes staging 배포 회의록 patterns'.split(' ');
const phrase = (joiner) =>
  fc
    .uniqueArray(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(joiner));

test('drafting into a table loses no text, route or passing case, and brings no fault', () => {
  const trigger = fc.record(
    {
      keywords: fc.array(phrase(' '), { minLength: 1, maxLength: 2 }),
      command: phrase('-').map((name) => `/${name}`),
      context_hints: fc.constant(['now']),
      priority: fc.integer({ min: -3, max: 3 }),
      unknown: fc.constant({ kept: true }),
    },
    { requiredKeys: ['keywords', 'command'] },
  );
  const setUp = fc.record({
    triggers: fc.array(trigger, { maxLength: 4 }),
    descriptions: fc.dictionary(
      phrase('-'),
      phrase(' ').map((words) => `Use for "${words}".`),
      { minKeys: 1, maxKeys: 6 },
    ),
    prompts: fc.array(phrase(' '), { minLength: 1, maxLength: 4 }),
    lineBreak: fc.constantFrom('\n', '\r\n'),
    indent: fc.constantFrom('', '\t', '    '),
  });
  const isIn = (part, whole) => {
    let offset = 0;
    return [...part].every((character) => (offset = whole.indexOf(character, offset) + 1) > 0);
  };
  let added = 0;
  fc.assert(
    fc.property(setUp, ({ triggers, descriptions, prompts, lineBreak, indent }) => {
      const table = JSON.stringify({ triggers, description: 'Ours' }, null, indent).replaceAll(
        '\n',
        lineBreak,
      );
      const files = { ...skills(descriptions), [TABLE]: table };
      const routes = prompts.map((words) => [
        `run ${words}`,
        routeOf(projectOf(files), `run ${words}`) ?? null,
      ]);
      const cases = routes.map(([prompt, command]) => `  - {prompt: ${prompt}, expect: ${command}} # ours`);
      files[TESTS] = ['cases:', ...cases].join(lineBreak);

      const after = drafted(files);
      for (const path of [TABLE, TESTS]) assert.ok(isIn(files[path], after.files.get(path).text));
      assert.equal(JSON.stringify(entriesOf(after).slice(0, triggers.length)), JSON.stringify(triggers));
      assert.ok(runTests(after, false).results.every(({ passed }) => passed));
      const known = faultsOf(projectOf(files));
      assert.deepEqual(
        faultsOf(after).filter((message) => !known.includes(message)),
        [],
      );
      for (const keyword of triggers.flatMap(({ keywords }) => keywords)) {
        const before = routeOf(projectOf(files), `run ${keyword}, now`);
        if (before) assert.equal(routeOf(after, `run ${keyword}, now`), before);
      }
      added += entriesOf(after).length - triggers.length;
    }),
    { seed: 15, numRuns: 40 },
  );
  assert.ok(added > 40);
});

const commandsIn = (box) => JSON.parse(box.read(TABLE)).triggers.map(({ command }) => command);

test('init with nothing to draft from writes no trigger', () => {
  const box = sandbox();
  assert.match(box.cli(['init']).stdout, /no command or skill/);
  assert.deepEqual(commandsIn(box), []);
  assert.ok(!existsSync(join(box.root, TESTS)));
});

test("init drafts the project's own, and draft adds plugins and what is named", () => {
  const box = sandbox({
    ...skills({ docsync: '', 'old-sync': 'DEPRECATED: use docsync.' }),
    '.claude/skills/hand-only/SKILL.md': page('', TYPED_ONLY),
    '.claude/skills/declared/SKILL.md': page('', 'triggers: [zorp]'),
  });
  writeFiles(box.config, { 'skills/my-diary/SKILL.md': page() });
  const shipped = `plugin: billing
triggers:
  - {keywords: [정산 점검, report, docsync], command: /billing:audit-run, description: Audits.}
  - {keywords: [wipe-ledger], command: /billing:purge}
  - {keywords: [lost-one], command: /billing:absent}`;
  install(
    box,
    {
      billing: {
        'billing.oma.yaml': shipped,
        'commands/audit-run.md': page(),
        'commands/purge.md': page(),
        'skills/tax-rates/SKILL.md': page(),
      },
      off: { 'skills/never-on/SKILL.md': page() },
    },
    { enabled: { 'off@shop': false } },
  );

  assert.match(box.cli(['init']).stdout, /From an installed plugin: \/billing:audit-run/);
  assert.deepEqual(commandsIn(box), ['/docsync', '/declared']);
  const before = box.read(TABLE);
  const { triggers } = JSON.parse(box.cli(['draft', '--dry-run', '--format', 'json']).stdout);
  assert.equal(box.read(TABLE), before);
  assert.deepEqual(triggers[0], {
    keywords: ['정산 점검'],
    command: '/billing:audit-run',
    description: 'Audits.',
    priority: -2,
  });
  assert.ok(triggers[1].context_hints);

  box.cli(['draft']);
  assert.deepEqual(commandsIn(box).slice(2), ['/billing:audit-run', '/billing:purge', '/billing:tax-rates']);
  assert.match(box.cli(['draft', 'billing']).stdout, /^Nothing to draft/);
  box.cli(['draft', 'hand-only', '/my-diary']);
  assert.deepEqual(commandsIn(box).slice(5), ['/hand-only', '/my-diary']);
  for (const args of [['test'], ['compile', '--check']]) assert.equal(box.cli(args).status, 0);
  assert.match(box.cli(['draft', 'nope']).stderr, /no command, skill or plugin "nope"/);
});

test('draft writes nothing if the table or the tests cannot take it', () => {
  for (const [table, tests, message] of [
    ['{"triggers": [', 'cases: []', /triggers\.json:1/],
    ['{}', 'cases: {', /No case can be added/],
    ['{}', 'cases: []', /read-only/],
  ]) {
    const box = sandbox({ ...skills({ docsync: '' }), [TABLE]: table, [TESTS]: tests });
    chmodSync(join(box.root, TESTS), 0o444);
    assert.match(box.cli(['draft']).stderr, message);
    assert.deepEqual([box.read(TABLE), box.read(TESTS)], [table, tests]);
  }
});

const listing = (lists) =>
  Object.fromEntries(
    lists.map((list, index) => [
      `.claude/skills/kit-${index}/SKILL.md`,
      `---\nname: kit-${index}\ndescription: Use it for zz${index}a, zz${index}b and zz${index}c.\ntriggers: [${list}]\n---\n`,
    ]),
  );

test("another tool's lists fail nothing, and init takes only their safe words", () => {
  const files = listing(['review, flame graph', 'review, load shedding', 'load shedding', 'test']);
  const box = sandbox(files);
  assert.equal(box.cli(['check', '--max-warnings', '0']).status, 0);
  assert.match(box.cli(['init']).stdout, /another tool/);
  assert.deepEqual(
    JSON.parse(box.read(TABLE)).triggers.flatMap(({ keywords }) => keywords.slice(1)),
    ['flame graph'],
  );
  for (const args of [['check', '--max-warnings', '0'], ['test'], ['compile', '--check']])
    assert.equal(box.cli(args).status, 0);

  for (const ours of [{ ...files, [TABLE]: { triggers: [] } }, listing(['load shedding', 'load shedding'])])
    assert.ok(checkProject(projectOf(ours)).some(({ severity }) => severity === 'error'));
});

test("one slash command, pattern or sentence shows that the lists are another tool's", () => {
  for (const sign of ['/kit', '"src/**"', '"a|b"', 'the user asks how to model a set of data']) {
    const project = projectOf(listing([`load shedding, ${sign}`, 'load shedding']));
    assert.deepEqual(
      checkProject(project).filter(({ severity }) => severity !== 'hint'),
      [],
      sign,
    );
  }
});

test("a config does not make another tool's lists ours, and init adds its setting to it", () => {
  const CONFIG = '.omao/oma-triggers.json';
  const box = sandbox({ ...listing(['/kit, vllm', 'vllm']), [CONFIG]: { ignore: ['old/'] } });
  assert.equal(box.cli(['check']).status, 0);
  box.cli(['init']);
  assert.deepEqual(JSON.parse(box.read(CONFIG)), { ignore: ['old/'], skillTriggers: false });
});

test('init compiles lists in which nothing is wrong', () => {
  const box = sandbox(listing(['flame graph', 'load shedding', 'vllm', 'terraform']));
  assert.match(box.cli(['init']).stdout, /were compiled/);
});

test('a README or a template among the commands gets no trigger', () => {
  const names = ['README', 'team/README.ko', '_template', 'readme-sync'];
  const files = Object.fromEntries(names.map((name) => [`.claude/commands/${name}.md`, page()]));
  assert.deepEqual(
    entriesOf(drafted(files)).map(({ command }) => command),
    ['/readme-sync'],
  );
});

test('a phrase of harmless words may still need a hint', () => {
  const isGuarded = (phrase) =>
    entriesOf(drafted(skills({ 'zz-kit': `Use when asked to "${phrase}".` })))[0].context_hints !== undefined;
  for (const phrase of [
    'push to prod',
    'truncate the tables',
    'reset the database',
    'terraform apply',
    'DB 초기화해줘',
  ])
    assert.ok(isGuarded(phrase), phrase);
  for (const phrase of [
    'push notifications',
    'reset the password',
    'truncate long labels',
    'terraform modules',
  ])
    assert.ok(!isGuarded(phrase), phrase);
  assert.ok(entriesOf(drafted(skills({ 'force-push': '' })))[0].context_hints);
});
