/** What every quick fix promises, whichever rule offers it and on whichever side of a pair. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { memoize } from '../../core/collections';
import { commandOf, entriesOf } from '../../core/claude-settings/entries';
import { membersAlong, pathAt, valueAt } from '../../core/document/document';
import { match, route } from '../../core/matcher/match';
import { documentOf } from '../../core/project/project';
import { checkProject, RULES } from '../../core/rules/check';
import { fixAll } from '../../core/rules/fix-all';
import { offeredFixes } from '../../core/rules/offered-fixes';
import { fixesOf } from '../../core/rules/rule';
import { silenceFix } from '../../core/rules/silencing/write';
import { compiledTable } from '../../core/tables/tables';
import { findingsByFile } from '../../server/findings';
import { withFix } from '../support/findings';
import { anyProject, anyTable, GUARDS, KEYWORDS } from './any-project';

/** A new rule belongs here, or needs a fault in `anyProject` that it can fix. */
const WITHOUT_FIXES =
  `syntax unloadable-command file-name not-read skill-listing-budget skill-no-when skill-no-boundary
  skill-no-unique-term skill-name-prefix skill-placeholder hooks-shell-syntax hooks-missing-script
  hooks-not-executable`.split(/\s+/);
/** What is unreadable is not checked further, so mending it may bring the next fault to light. */
const REVEALING = /^(schema|unsafe-command|hooks-(syntax|shape|unknown-event)|skill-floor)$/;

/** Each keyword alone and with each guard, and each pair of those that the project has. */
const promptsFor = memoize(({ files }) => {
  const own = KEYWORDS.filter((keyword) => [...files.values()].some(({ text }) => text.includes(keyword)));
  return [
    ...KEYWORDS.flatMap((keyword) => ['', ...GUARDS].map((guard) => `${keyword}, ${guard}`)),
    ...own.flatMap((first, index) =>
      own.slice(index).map((second) => `${first}, ${second}, ${GUARDS.join(', ')}`),
    ),
  ];
});
const winners = memoize((prompts) =>
  memoize((project) => prompts.map((prompt) => route(compiledTable(project), prompt)?.trigger)),
);

function entryAt(project, { file, span }) {
  const document = documentOf(project.files.get(file));
  return valueAt(document.value, [...pathAt(document, span.start).path.slice(0, 2), 'description']);
}

const textAt = (project, { file, span }) => project.files.get(file).text.slice(span.start, span.end);

function leavesOf(value) {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

function removesItsFinding({ project, fixed, finding, fix }) {
  if (fix.title.endsWith('for you to finish')) return;
  const identity = (within, { message, at, related: [other] = [] }) =>
    [message, textAt(within, at), entryAt(within, at), other && entryAt(within, other.at)].join();
  const own = identity(project, finding.original ?? finding);
  const count = (within) => checkProject(within).filter((other) => identity(within, other) === own).length;
  assert.ok(count(fixed) < count(project), 'The finding stays.');
}

function bringsNoError({ project, fixed, finding, after }) {
  assert.equal(after.error, undefined);
  if (REVEALING.test(finding.rule)) return;
  const errors = (within, id) =>
    checkProject(within).filter(({ rule, severity }) => rule === id && severity === 'error');
  for (const { id } of RULES)
    assert.ok(errors(fixed, id).length <= errors(project, id).length, `A new ${id}.`);
}

function keepsCommentsInPlace({ before, after, fix }) {
  if (!before.text.includes(' about entry') || fix.title === 'Remove the comments') return;
  const entries = membersAlong(after, ['triggers'])[0].value.members;
  assert.equal(after.text.match(/ about entry/g)?.length ?? 0, entries.length);
  entries.forEach(({ start }, index) => {
    const comments = after.text.slice(entries[index - 1]?.end, start);
    assert.ok(
      comments.includes(` about ${after.value.triggers[index].description}`),
      'An entry lost its comment.',
    );
  });
  const wordsOf = ({ text }) => text.match(/^ {6,}(- .*|"[^:\n]*)$/gm) ?? [];
  const bare = wordsOf(after).filter((line) => !/(#|\/\/) on /.test(line));
  assert.ok(bare.length <= (fix.title.startsWith('Also require') ? 1 : 0), 'A word lost its comment.');
  for (const [, line, word] of after.text.matchAll(/^(.*)(?:#|\/\/) on (.*)/gm))
    assert.ok(line.includes(word), 'A comment lost its word.');
}

function dropsNoOtherWord({ before, after, finding, fix }) {
  if (before.error) return;
  const { path } = pathAt(before, finding.at.span.start);
  const named = fix.title.startsWith('Remove the trigger')
    ? path.slice(0, 2)
    : /^(Remove this hook|Require only)/.test(fix.title)
      ? path.slice(0, 3)
      : path;
  const mayGo = / in all \d+ places$/.test(fix.title)
    ? entriesOf(before.value).map(commandOf)
    : leavesOf(valueAt(before.value, named));
  const left = leavesOf(after.value);
  for (const leaf of leavesOf(before.value)) {
    if (left.includes(leaf)) left.splice(left.indexOf(leaf), 1);
    else if (!(fix.title.includes('priority') && /^-?\d+$/.test(leaf)))
      assert.ok(mayGo.includes(leaf) || fix.title.includes(`"${leaf}"`), `${leaf} is gone.`);
  }
}

/** Whether the fix may move a prompt from one entry to another. */
function mayReroute({ project, finding, fix: { title } }, prompt, from, to) {
  if (title.startsWith('Silence')) return false;
  const { original = finding } = finding;
  const [subject, reported] = [entryAt(project, finding.at), entryAt(project, original.at)];
  if (/^(Give|Put) /.test(title)) {
    const [tieBreak] = finding.message.includes('also has priority') ? original.fixes() : [];
    return title !== tieBreak?.title && to === reported;
  }
  const isAbout = match(compiledTable(project), prompt).candidates.some(
    ({ row }) => row.trigger.description === subject,
  );
  const narrows = /^(Also require|Require one of|Remove the (hint|keyword|trigger))/.test(title);
  // A source's trigger that shares its id with a hand-written one was not in the table at all.
  const wasHidden =
    to?.startsWith('entry') && !compiledTable(project).rows.some(({ trigger }) => trigger.description === to);
  return wasHidden || (isAbout && !(narrows && to === subject));
}

function reroutesOnlyItsOwn(trial) {
  if (!trial.before.text.includes('entry-')) return;
  const prompts = promptsFor(trial.project);
  const [before, after] = [trial.project, trial.fixed].map(winners(prompts));
  prompts.forEach((prompt, index) => {
    const [from, to] = [before[index]?.description, after[index]?.description];
    assert.ok(from === to || mayReroute(trial, prompt, from, to), `"${prompt}" went from ${from} to ${to}.`);
  });
}

function staysReadableByOma({ before, after }) {
  if (before.format === 'yaml' && !/priority|context_hint/.test(before.text))
    assert.doesNotMatch(after.text, /(priority|context_hints):/);
}

const PROMISES = [
  removesItsFinding,
  bringsNoError,
  keepsCommentsInPlace,
  dropsNoOtherWord,
  reroutesOnlyItsOwn,
  staysReadableByOma,
];

test('a quick fix does what its title says, and no more', () => {
  const fixedRules = new Set();
  const property = fc.property(anyProject, (project) => {
    // Several findings often offer the same edits, whose outcome is then worked out once.
    const outcomes = new Map();
    for (const finding of [...findingsByFile(project).values()].flat()) {
      const silence = silenceFix(project, finding.original ?? finding);
      for (const fix of [...offeredFixes(project, finding), ...(silence ? [silence] : [])]) {
        const edits = JSON.stringify([fix.file, fix.edits]);
        const fixed = outcomes.get(edits) ?? withFix(project, fix);
        outcomes.set(edits, fixed);
        const [before, after] = [project, fixed].map(({ files }) => documentOf(files.get(fix.file)));
        if (fix !== silence) fixedRules.add(finding.rule);
        try {
          for (const promise of PROMISES) promise({ project, fixed, finding, fix, before, after });
        } catch (error) {
          const story = [error.message, finding.rule, finding.message, fix.title, before.text, after.text];
          assert.fail(story.join('\n'));
        }
      }
    }
  });
  // Shrinking would take minutes, and the projects are small as they are.
  fc.assert(property, { seed: 7, numRuns: 100, endOnFailure: true });
  assert.deepEqual(
    RULES.map(({ id }) => id).filter((id) => !fixedRules.has(id) && !WITHOUT_FIXES.includes(id)),
    [],
  );
});

test('the safe fixes change no route, and none is left after them', () => {
  let made = 0;
  fc.assert(
    fc.property(anyTable, (project) => {
      const fixed = fixAll(project, ({ rule }) => rule !== 'stale-compiled');
      made += fixed.count;
      const routes = (within) => winners(promptsFor(project))(within).map((trigger) => trigger?.command);
      if (fixed.count > 0) assert.deepEqual(routes(fixed.project), routes(project));
      const comments = ({ files }) => [...files.values()].map(({ text }) => text.match(/(#|\/\/) .*/g));
      assert.deepEqual(comments(fixed.project), comments(project));
      assert.deepEqual(
        checkProject(fixed.project)
          .flatMap(fixesOf)
          .filter(({ safe }) => safe),
        [],
      );
    }),
    { seed: 8, numRuns: 150 },
  );
  assert.ok(made > 30);
});

test('each witness does fire a trigger, or for all-context-required shows the miss', () => {
  fc.assert(
    fc.property(anyTable, (project) => {
      for (const { rule, witness } of checkProject(project)) {
        if (witness && rule !== 'all-context-required')
          assert.ok(route(compiledTable(project), witness), witness);
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
