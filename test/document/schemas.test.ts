import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Ajv } from 'ajv';
import { TRIGGER_FIELDS, TRIGGER_KEYS } from '../../core/triggers/fields';
import { TABLE_FIELDS } from '../../core/triggers/trigger-list';

const read = (name) => JSON.parse(readFileSync(`schemas/${name}`, 'utf8'));

for (const name of readdirSync('schemas')) {
  test(`${name} is a valid schema`, () => assert.equal(new Ajv().validateSchema(read(name)), true));
}

test('the table schema and the hook know the same keys', () => {
  assert.deepEqual(Object.keys(read('triggers.schema.json').properties), TABLE_FIELDS);
});

test('both schemas have every field of a trigger, with its type', () => {
  const TYPES = { text: 'string', words: 'array', number: 'integer', flag: 'boolean' };
  const [table, source] = ['triggers', 'oma'].map(
    (name) => read(`${name}.schema.json`).definitions.trigger.properties,
  );
  assert.deepEqual(Object.keys(table).sort(), [...TRIGGER_KEYS, 'oma-ignore'].sort());
  for (const { name, type, role } of TRIGGER_FIELDS) {
    assert.equal(table[name].type, TYPES[type], name);
    assert.equal(source[name]?.type, role === 'origin' ? undefined : TYPES[type], name);
  }
});
