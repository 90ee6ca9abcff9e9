import fc from 'fast-check';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, utimesSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fingerprintOf } from '../../core/tables/fingerprint';
import { planCompile } from '../../core/compile/plan';
import { compiledText } from '../../core/compile/table-text';
import { parseJson } from '../../core/document/json';
import { compiledTable, liveTable } from '../../core/tables/tables';
import { fixesOf } from '../../core/rules/rule';
import { assertFindings, withFix } from '../support/findings';
import { projectOf } from '../support/project';
import { sandbox } from '../support/sandbox';

const TABLE = '.omao/triggers.json';
const SOURCE = 'plugins/ops/ops.oma.yaml';
const source = (...triggers) => ({ plugin: 'ops', triggers });
const trigger = (id, more = {}) => ({ id, keywords: [`${id}-now`], command: `/ops:${id}`, ...more });
const owned = (id, more = {}) => ({ ...trigger(id), plugin: 'ops', context_required: [], ...more });
const triggersIn = (box) => parseJson(box.read(TABLE).replace('\ufeff', '')).value.triggers;
const copiesIn = (box) => readdirSync(join(box.root, '.omao')).filter((name) => name.endsWith('.bak'));

function compiled(files) {
  const box = sandbox(files);
  const { status, stderr } = box.cli(['compile']);
  assert.equal(status, 0, stderr);
  return box;
}

test('writes the sources in path order, with every field', () => {
  const guarded = { context_hints: ['prod'], priority: 0, topic: true, description: 'Pages.' };
  const box = compiled({
    [SOURCE]: source(trigger('page', guarded)),
    'a/a.oma.yaml': 'plugin: a\ntriggers:\n  - {keyword: 007, route: /a:bond}\n',
  });
  assert.deepEqual(triggersIn(box), [
    { keywords: ['007'], command: '/a:bond', plugin: 'a', context_required: [] },
    owned('page', guarded),
  ]);
});

test('a second run, and --check, leave the file alone', () => {
  const box = compiled({ [SOURCE]: source(trigger('page')) });
  utimesSync(join(box.root, TABLE), 1, 1);
  assert.match(box.cli(['compile']).stdout, /up to date/);
  assert.equal(box.cli(['compile', '--check']).status, 0);
  box.write({ [SOURCE]: source(trigger('page'), trigger('scale')) });
  const { status, stdout } = box.cli(['compile', '--check']);
  assert.equal(status, 1);
  assert.match(stdout, /out of date[^]*Add "scale"/);
  assert.equal(statSync(join(box.root, TABLE)).mtimeMs, 1000);
});

test('keeps the BOM, line ends, tabs, comments, other keys and hand-written entries', () => {
  const head =
    '\ufeff// Ours.\r\n{\r\n\t"defaults": false,\r\n\t"triggers": [\r\n\t\t{"keywords":["mine"],"command":"/mine"}';
  const box = compiled({
    [SOURCE]: source(trigger('page')),
    [TABLE]: `${head} // Kim's\r\n\t],\r\n\t"version": "1.0"\r\n}\r\n`,
  });
  const text = box.read(TABLE);
  assert.ok(text.startsWith(`${head}, // Kim's\r\n\t\t{\r\n\t\t\t"id": "page",`), text);
  assert.match(
    text,
    /\t\],\r\n\t"version": "1.0",\r\n\t"compiled": \{\r\n\t\t"ops": \{\r\n\t\t\t"page": "\w{8}"\r\n/,
  );
  assert.doesNotMatch(text, /[^\r]\n/);
});

test('follows a source that changes, and one that gives up its triggers', () => {
  const mine = trigger('mine');
  const box = compiled({
    [SOURCE]: source(trigger('page'), trigger('scale')),
    [TABLE]: { triggers: [mine] },
  });
  box.write({ [SOURCE]: source(trigger('page', { keywords: ['wake'] })) });
  assert.equal(box.cli(['compile']).status, 0);
  assert.deepEqual(triggersIn(box), [mine, owned('page', { keywords: ['wake'] })]);
  box.write({ [SOURCE]: { plugin: 'ops' } });
  assert.equal(box.cli(['compile']).status, 0);
  assert.deepEqual(JSON.parse(box.read(TABLE)), { triggers: [mine] });
  assert.deepEqual(copiesIn(box), []);
});

test('a hand edit needs --force, which keeps a copy', () => {
  const box = compiled({ [SOURCE]: source(trigger('page')) });
  const edited = box.read(TABLE).replace('page-now', 'wake');
  box.write({ [TABLE]: edited });
  const { status, stdout } = box.cli(['compile']);
  assert.equal(status, 1);
  assert.match(stdout, /triggers\.json:3: "page" was edited by hand.*ops\.oma\.yaml[^]*--force/);
  assert.equal(box.read(TABLE), edited);

  assert.equal(box.cli(['compile', '--force']).status, 0);
  assert.deepEqual(triggersIn(box), [owned('page')]);
  assert.equal(box.read(`.omao/${copiesIn(box)[0]}`), edited);
});

test('reformatting is no hand edit, nor is an edit that the source now has too', () => {
  const box = compiled({ [SOURCE]: source(trigger('page', { description: '호출' }), trigger('scale')) });
  const { triggers, compiled: fingerprints } = JSON.parse(box.read(TABLE).normalize('NFD'));
  const page = Object.fromEntries(Object.entries(triggers[0]).reverse());
  box.write({
    [TABLE]: JSON.stringify({ compiled: fingerprints, triggers: [page, owned('scale', { priority: 2 })] }),
    [SOURCE]: source(trigger('page'), trigger('scale', { priority: 2 })),
  });
  assert.equal(box.cli(['compile']).status, 0);
  assert.deepEqual(triggersIn(box), [owned('page'), owned('scale', { priority: 2 })]);
  assert.deepEqual(copiesIn(box), []);
});

test("adopts a table of OMA's compiler, and says what it replaces", () => {
  const files = { [SOURCE]: source(trigger('page')), [TABLE]: { triggers: [owned('page')] } };
  assertFindings('stale-compiled', files);
  assert.deepEqual(copiesIn(compiled(files)), []);

  const box = sandbox({ ...files, [SOURCE]: source(trigger('page', { keywords: ['wake'] })) });
  const before = box.read(TABLE);
  const { status, stdout } = box.cli(['compile']);
  assert.equal(status, 0);
  assert.match(stdout, /It had keywords: \["page-now"\]/);
  assert.equal(box.read(`.omao/${copiesIn(box)[0]}`), before);
});

test("a field that OMA's compiler never writes is a hand edit even without fingerprints", () => {
  const box = sandbox({
    [SOURCE]: source(trigger('page')),
    [TABLE]: { triggers: [owned('page', { context_hints: ['prod'] })] },
  });
  assert.equal(box.cli(['compile']).status, 1);
});

test('a table compiled elsewhere is left alone', () => {
  const box = compiled({ [TABLE]: { triggers: [owned('page')] } });
  assert.deepEqual(JSON.parse(box.read(TABLE)), { triggers: [owned('page')] });
});

test('reports clashing ids, and the hand-written entry wins', () => {
  const mine = trigger('page', { command: '/mine' });
  const box = sandbox({
    [SOURCE]: source(trigger('page'), trigger('scale'), trigger('scale', { keywords: ['grow'] })),
    [TABLE]: { triggers: [mine] },
  });
  assert.match(box.cli(['compile']).stderr, /yaml:4: "page" is left out[^]*The id "scale" is also used/);
  assert.deepEqual(triggersIn(box), [mine, owned('scale'), owned('scale', { keywords: ['grow'] })]);
});

for (const [fault, text, message] of [
  ['broken YAML', 'plugin: b\ntriggers: [\n', /b\.oma\.yaml:3/],
  ['an empty file', '', /must have keys/],
  [
    'a guard of the wrong type',
    'triggers:\n- {keywords: [a], command: /a, context_hints: {}}',
    /:2: "context_hints"/,
  ],
  ['an unsafe command', 'triggers:\n- {keywords: [a], command: "/a; b"}', /unsafe/],
  [
    'a forgotten dash',
    'triggers:\n- keywords: [a]\n  command: /a\n  keywords: [b]',
    /:4: "keywords" is given twice/,
  ],
  ['UTF-16', Buffer.from('\ufeffplugin: b', 'utf16le'), /not UTF-8/],
]) {
  test(`writes nothing for a source with ${fault}`, () => {
    const box = sandbox({ [SOURCE]: source(trigger('page')), 'b.oma.yaml': text });
    const { status, stderr } = box.cli(['compile', '--force']);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.equal(existsSync(join(box.root, '.omao')), false);
  });
}

test('never replaces a table that it cannot read', () => {
  const box = sandbox({ [SOURCE]: source(trigger('page')), [TABLE]: '{"triggers": [<<<<<<<' });
  assert.equal(box.cli(['compile', '--force']).status, 2);
  assert.equal(box.read(TABLE), '{"triggers": [<<<<<<<');
});

test('fingerprints in committed tables stay valid', () => {
  assert.equal(fingerprintOf(owned('page', { description: '호출 📟', priority: 2 })), '230efc63');
});

test('stale-compiled: one finding for a table that is behind, whose fix compiles', () => {
  const { project, findings } = assertFindings('stale-compiled', {
    [SOURCE]: source(trigger('page'), trigger('scale')),
    [TABLE]: '{«"triggers"»: []}',
  });
  assert.equal(findings[0].related.length, 2);
  const [fix] = fixesOf(findings[0]);
  assert.ok(!fix.safe);
  assert.equal(planCompile(withFix(project, fix)).stale, false);
});

test('stale-compiled: points at a hand edit, and can keep it', () => {
  const files = { [SOURCE]: source(trigger('page')) };
  const table = compiledText(projectOf(files)).replace('"keywords": ["page-now"]', '«"keywords"»: ["wake"]');
  const { project, findings } = assertFindings('stale-compiled', { ...files, [TABLE]: table });
  const keywordsAfter = (fix) => compiledTable(withFix(project, fix)).rows[0].trigger.keywords;
  assert.deepEqual(fixesOf(findings[0]).map(keywordsAfter), [['wake'], ['page-now']]);
});

test('stale-compiled: silent without a table, and while a source is broken', () => {
  assertFindings('stale-compiled', { [SOURCE]: source(trigger('page')) });
  assertFindings('stale-compiled', { [SOURCE]: 'triggers: [', [TABLE]: { triggers: [owned('page')] } });
});

test('any layout compiles to the previewed table, keeps every comment, and then stays as it is', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const entry = fc.tuple(id, fc.boolean()).map(([name, high]) => trigger(name, high ? { priority: 1 } : {}));
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // @, [\n', '/* @, */', '\n\n  // @\n  ');
  const layout = fc.record({
    existing: fc.array(fc.tuple(entry, fc.boolean()), { maxLength: 5 }),
    sources: fc.array(entry, { maxLength: 5 }),
    gaps: fc.array(gap, { minLength: 7, maxLength: 23 }),
    trailingComma: fc.boolean(),
    fingerprints: fc.constantFrom('', ',"compiled":{"ops":{~"a":"0"~}}'),
  });
  fc.assert(
    fc.property(layout, ({ existing, sources, gaps, trailingComma, fingerprints }) => {
      const items = existing.map(([one, isOwned]) =>
        JSON.stringify(isOwned ? { ...one, plugin: 'ops' } : one).replace('{', '{~'),
      );
      const list =
        items.map((item) => `~${item}~`).join(',') + (trailingComma && items.length > 0 ? ',' : '');
      let count = 0;
      const text = `{"triggers":[${list}~]${fingerprints}}`.replace(/~/g, () =>
        gaps[count++ % gaps.length].replace('@', `note${count}`),
      );
      const before = projectOf({ [SOURCE]: source(...sources), [TABLE]: text });
      const result = compiledText(before);
      const after = projectOf({ [SOURCE]: source(...sources), [TABLE]: result });

      const routing = ({ rows }) => rows.map(({ trigger }) => [trigger.id, trigger.plugin, trigger.priority]);
      const notes = (of) => (of.match(/note\d+/g) ?? []).sort();
      assert.equal(parseJson(result).error, undefined, result);
      assert.deepEqual(routing(liveTable(after)), routing(compiledTable(before)));
      assert.deepEqual(notes(result), notes(text));
      assert.equal(compiledText(after), result);
    }),
    { seed: 4, numRuns: 1500 },
  );
});
