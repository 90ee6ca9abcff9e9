import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Ajv } from 'ajv';
import { TABLE_FIELDS } from '../../core/triggers/trigger-list';

const read = (name) => JSON.parse(readFileSync(`schemas/${name}`, 'utf8'));

for (const name of readdirSync('schemas')) {
  test(`${name} is a valid schema`, () => assert.equal(new Ajv().validateSchema(read(name)), true));
}

test('the table schema and the hook know the same keys', () => {
  assert.deepEqual(Object.keys(read('triggers.schema.json').properties), TABLE_FIELDS);
});
