import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { REPOSITORY } from '../support/sandbox';
import { allUses, usesInSource } from './source-messages';

const BUNDLE = 'l10n/bundle.l10n.ko.json';
const bundle: Record<string, string> = JSON.parse(readFileSync(join(REPOSITORY, BUNDLE), 'utf8'));
const uses = allUses();

function assertNone(faults, advice) {
  assert.ok(faults.length === 0, `${advice}\n${faults.join('\n')}`);
}

const entriesWhere = (isFaulty) =>
  Object.entries(bundle)
    .filter(([message, korean]) => isFaulty(message, korean))
    .map(([message, korean]) => `${message}\n    ${korean}`);

test('finds nested calls, and tells a literal from any other first argument', () => {
  const source = "t('A {0}', t(`B`));\nt(name); t(`${a}`); t('a' + b); list('C'); // t('D')";
  assert.deepEqual(
    usesInSource('a.ts', source).map(({ place, message }) => `${place} ${message}`),
    ['a.ts:1 A {0}', 'a.ts:1 B', 'a.ts:2 undefined', 'a.ts:2 undefined', 'a.ts:2 undefined'],
  );
});

test("t() is given a literal, but for the schemas' descriptions", () => {
  const places = uses.filter(({ message }) => message === undefined).map(({ place }) => place);
  assert.match(places.join('\n'), /^server\/schema\/schema\.ts:\d+$/);
});

test('every message has a translation', () => {
  const missing = uses.filter(({ message }) => message !== undefined && !bundle[message]);
  assertNone(
    missing.map(({ place, message }) => `${place}: ${JSON.stringify(message)}`),
    `Add these to ${BUNDLE}:`,
  );
});

test('every translation is used', () => {
  const used = new Set(uses.map(({ message }) => message));
  assertNone(
    entriesWhere((message) => !used.has(message)),
    `Remove these from ${BUNDLE}:`,
  );
});

test('a translation has the placeholders of its message', () => {
  const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort().join();
  assertNone(
    entriesWhere((message, korean) => placeholders(message) !== placeholders(korean)),
    'The placeholders differ:',
  );
});

test('a translation keeps the flags, commands and field names of its message', () => {
  const CODE = /--[a-z-]+|"(?:oma-triggers|git) [^"]+"|"[\w.]+"/g;
  assertNone(
    entriesWhere((message, korean) => message.match(CODE)?.some((code) => !korean.includes(code))),
    'Code must not be translated:',
  );
});

test("no placeholder is followed by a particle that depends on the value's last sound", () => {
  const PARTICLE = /\}["')]*(?:[은는이가을를과와나라로여예]|으로)/;
  assertNone(
    entriesWhere((_, korean) => PARTICLE.test(korean)),
    'Put a noun after the placeholder, or use a particle with one form, such as 에 or 의:',
  );
});
