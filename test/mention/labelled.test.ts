// The prompts in labelled/ are model-labelled.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { route } from '../../core/matcher/match';
import { resolveTable } from '../../core/triggers/table';
import { tableOf } from '../support/project';

const read = (file) => readFileSync(join(__dirname, 'labelled', file), 'utf8');
const commandFor = (table, prompt) => route(table, prompt)?.trigger.command ?? null;

function load(name) {
  const table = tableOf(...JSON.parse(read(`${name}.triggers.json`)).triggers);
  const cases = read(`${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { table, cases };
}

const misrouted = (table, cases) =>
  cases.filter(({ prompt, expect }) => commandFor(table, prompt) !== expect).map(({ prompt }) => prompt);

const reports = load('bug-reports');
const defaults = resolveTable({ defaults: true });

test('prompts modelled on bug reports are routed as labelled', () => {
  assert.equal(reports.cases.length, 157);
  assert.deepEqual(misrouted(reports.table, reports.cases), []);
});

test('the built-in triggers fire on the same requests', () => {
  // The Korean names of autopilot are that table's own.
  const requests = reports.cases.filter(
    ({ prompt, expect }) => expect && !/자동조종|자율 모드/.test(prompt.normalize()),
  );
  assert.deepEqual(misrouted(defaults, requests), []);
});

test('the built-in triggers stay silent on the same mentions', () => {
  assert.deepEqual(
    misrouted(
      defaults,
      reports.cases.filter(({ expect }) => !expect),
    ),
    [],
  );
});

for (const [prompt, command] of [
  ['launch inception for the refund flow', '/oma:inception'],
  ['proceed to construction', '/oma:construction'],
  ['move on to construction', '/oma:construction'],
  ['construction 들어가자', '/oma:construction'],
  ['inception 돌리자', '/oma:inception'],
  ['inception ㄱㄱ', '/oma:inception'],
  ['object construction is slow', null],
  ['object construction is slow when I run the tests', null],
  ['simplify the construction of the query, then run the tests', null],
  ['start with the under construction page', null],
]) {
  test(`built-in: ${prompt}`, () => assert.equal(commandFor(defaults, prompt), command));
}
