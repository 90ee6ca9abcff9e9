import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { valueSpan } from '../../core/document/document';
import { route } from '../../core/matcher/match';
import { documentOf } from '../../core/project/project';
import { compiledTable } from '../../core/tables/tables';
import { checkProject } from '../../core/rules/check';
import { fixAll } from '../../core/rules/fix-all';
import { fixesOf } from '../../core/rules/rule';
import { triggerRules } from '../../core/rules/triggers';
import { withFix } from '../support/findings';
import { projectOf } from '../support/project';

const KEYWORDS = [
  'docsync',
  'DocSync',
  'docsync all',
  'wikisync',
  'test',
  '정산 감사',
  '😀 party',
  'eks-agentic',
];
const GUARDS = ['eks', 'now', '정산', 'wikisync'];
const list = (words, minLength, maxLength) => fc.array(fc.constantFrom(...words), { minLength, maxLength });

const trigger = fc.record(
  {
    id: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
    keywords: fc.oneof({ weight: 9, arbitrary: list(KEYWORDS, 1, 3) }, fc.constant('one, two')),
    command: fc.constantFrom(
      '/team:docs',
      '/team:dosc',
      '/x:one',
      '/x:deploy',
      '/oma:platform-bootstrap',
      '/x:one\u200b',
    ),
    priority: fc.constantFrom(1, 1, 2, 2, 3, '3'),
    context_hints: list(GUARDS, 0, 2),
    context_required: list(GUARDS, 0, 3),
    descripton: fc.constant('A slip.'),
  },
  { requiredKeys: ['keywords', 'command'], noNullPrototype: true },
);

const forOma = (entry) => ({ ...entry, priority: undefined, context_hints: undefined });
const withComments = (text, marker) => text.replace(/^(?= {2}- | {4}\{)/gm, `${marker} keep\n`);
const LAYOUTS = [
  (triggers) => ['.omao/triggers.json', JSON.stringify({ triggers })],
  (triggers) => ['.omao/triggers.json', JSON.stringify({ triggers }, null, '\t').replaceAll('\n', '\r\n')],
  (triggers) => [
    '.omao/triggers.json',
    withComments(JSON.stringify({ triggers }, null, 2), '//').replace(/"\n/g, '",\n'),
  ],
  (triggers) => ['p.oma.yaml', withComments(stringify({ plugin: 'p', triggers }), '#')],
  (triggers) => [
    'p.oma.yaml',
    stringify({ plugin: 'p', triggers: triggers.map(forOma) }).replaceAll('\n', '\r\n'),
  ],
];

const anyProject = fc
  .tuple(fc.array(trigger, { minLength: 1, maxLength: 4 }), fc.constantFrom(...LAYOUTS))
  .map(([triggers, layout]) => {
    const [path, text] = layout(JSON.parse(JSON.stringify(triggers)));
    return { path, project: projectOf({ [path]: text, '.claude/commands/team/docs.md': '' }) };
  });

const ownFindings = (project) =>
  checkProject(project).filter(({ rule }) => triggerRules.some(({ id }) => id === rule));

const identity = (project, { message, at }) =>
  message + project.files.get(at.file).text.slice(at.span.start, at.span.end);

test('each quick fix leaves a file that parses, removes its finding and changes no unrelated byte', () => {
  const fixedRules = new Set();
  fc.assert(
    fc.property(anyProject, ({ path, project }) => {
      const before = documentOf(project.files.get(path));
      const triggers = before.value.triggers.map((_, index) => valueSpan(before, ['triggers', index]));
      for (const finding of ownFindings(project)) {
        const count = (within) =>
          ownFindings(within).filter((other) => identity(within, other) === identity(project, finding))
            .length;
        for (const fix of fixesOf(finding)) {
          const fixed = withFix(project, fix);
          const after = documentOf(fixed.files.get(path));
          const context = `${fix.title}\n${before.text}\n${after.text}`;
          fixedRules.add(finding.rule);
          assert.equal(after.error, undefined, context);
          assert.ok(count(fixed) < count(project), context);
          if (finding.rule === 'not-strict-json') {
            assert.deepEqual(after.value, before.value);
            continue;
          }
          assert.deepEqual(after.text.match(/keep/g), before.text.match(/keep/g), context);
          const places = [finding, ...(finding.related ?? [])].map(({ at }) => at.span.start);
          for (const { start, end } of triggers) {
            const isConcerned = places.some((place) => start <= place && place < end);
            assert.ok(isConcerned || after.text.includes(before.text.slice(start, end)), context);
          }
          if (before.format === 'yaml' && !/priority|context_hints/.test(before.text)) {
            assert.doesNotMatch(after.text, /priority|context_hints/, context);
          }
        }
      }
    }),
    { seed: 7, numRuns: 400 },
  );
  assert.deepEqual(
    triggerRules.map(({ id }) => id).filter((id) => !fixedRules.has(id)),
    ['syntax'],
  );
});

test('the safe fixes change no route, and none is left after them', () => {
  const prompts = KEYWORDS.flatMap((first) => [
    first,
    ...[...KEYWORDS, ...GUARDS].map((second) => `${first}, ${second}`),
  ]);
  const routes = (project) => prompts.map((prompt) => route(compiledTable(project), prompt)?.trigger.command);
  let made = 0;
  fc.assert(
    fc.property(anyProject, ({ project }) => {
      const fixed = fixAll(project, ({ rule }) => rule !== 'stale-compiled');
      made += fixed.count;
      assert.deepEqual(routes(fixed.project), routes(project));
      assert.deepEqual(
        ownFindings(fixed.project)
          .flatMap(fixesOf)
          .filter(({ safe }) => safe),
        [],
      );
    }),
    { seed: 8, numRuns: 300 },
  );
  assert.ok(made > 100);
});

test('each witness does fire a trigger, or for all-context-required shows the miss', () => {
  fc.assert(
    fc.property(anyProject, ({ project }) => {
      for (const { rule, witness } of ownFindings(project)) {
        if (witness && rule !== 'all-context-required')
          assert.ok(route(compiledTable(project), witness), witness);
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
