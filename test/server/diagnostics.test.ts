import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { generateTriggers, tableText } from '../../bench/tables';
import { MAX_FILE_BYTES } from '../../core/limits';
import { ListProjects } from '../../server/protocol';
import { REPOSITORY } from '../support/sandbox';
import { startEditor, TABLE, until } from './editor';

const CONFIG = '.omao/oma-triggers.json';
const QUIET = { [CONFIG]: { rules: { 'stale-compiled': 'off' } } };
const source = (plugin, keyword) =>
  `version: 1\nplugin: ${plugin}\ntriggers:\n  - {id: ${plugin}, keywords: [${keyword}], command: /${plugin}}\n`;

test('an unsaved edit gives a closed file its finding, with related place, witness and link', async (t) => {
  const editor = await startEditor(t, { ...QUIET, 'b.oma.yaml': source('beta', 'docsync') });
  editor.type('a.oma.yaml', source('alpha', 'docsync'));
  const [finding] = await editor.findings('b.oma.yaml', 'duplicate-keyword');
  assert.equal(editor.textAt({ uri: editor.uriOf('b.oma.yaml'), range: finding.range }), 'docsync');
  assert.equal(finding.relatedInformation[0].location.uri, editor.uriOf('a.oma.yaml'));
  assert.match(finding.message, /\nA prompt that shows it: "docsync"$/);
  assert.equal(
    finding.codeDescription.href,
    `${editor.uriOf(join(REPOSITORY, 'docs/rules.md'))}#duplicate-keyword`,
  );

  editor.type('a.oma.yaml', source('alpha', 'nightsweep'));
  await editor.findings('b.oma.yaml');
});

test("a file's findings are not sent again when another file changes", async (t) => {
  const editor = await startEditor(t, { ...QUIET, 'b.oma.yaml': '[' });
  await editor.findings('b.oma.yaml', 'syntax');
  editor.type(TABLE, '{');
  await editor.findings(TABLE, 'syntax');
  await until(
    () => editor.notices.length,
    (count) => count === 2,
  );
  assert.equal(editor.published.filter(({ uri }) => uri.endsWith('b.oma.yaml')).length, 1);
});

test('the range is exact after a BOM, CRLF and emoji', async (t) => {
  const editor = await startEditor(t);
  const start = '{"description": "🚀 한글",';
  for (const [index, text] of [start, `\ufeff${start}`, `${start}\r\n\t`].entries()) {
    const path = `${index}/${TABLE}`;
    editor.write({ [path]: '{}' });
    editor.type(path, `${text}"defaults": "no", "triggers": []}`);
    const [{ range }] = await editor.findings(path, 'schema');
    assert.equal(editor.textAt({ uri: editor.uriOf(path), range }), '"no"');
  }
});

test('a file that the hook cannot read is reported even though the editor can open it', async (t) => {
  const editor = await startEditor(t, { [TABLE]: Buffer.from('\ufeff{}', 'utf16le') });
  editor.type(TABLE, '{}');
  await editor.request(ListProjects);
  assert.match((await editor.findings(TABLE, 'syntax'))[0].message, /Save it as UTF-8/);
  editor.write({ [TABLE]: '{}' });
  editor.notify('textDocument/didSave', { textDocument: { uri: editor.uriOf(TABLE) } });
  await editor.findings(TABLE);

  editor.type(TABLE, `{}${' '.repeat(MAX_FILE_BYTES)}`);
  assert.match((await editor.findings(TABLE, 'syntax'))[0].message, /over 8 MB/);
});

test('earlier versions of a table are let go, so a long session fits a small heap', async (t) => {
  const args = ['--max-old-space-size=96', join(REPOSITORY, 'dist/server.js'), '--stdio'];
  const editor = await startEditor(t, { [TABLE]: '{}' }, { args });
  const text = tableText(generateTriggers(1000));
  for (let edits = 0; edits < 10; edits++) {
    editor.type(TABLE, `${text}// note`);
    await editor.findings(TABLE, 'not-strict-json');
    editor.type(TABLE, text);
    await editor.findings(TABLE);
  }
});

test("a hook's script that comes or goes changes the findings of the settings", async (t) => {
  const [settings, script] = ['.claude/settings.json', 'scripts/stop.sh'];
  const hook = { type: 'command', command: `sh "$CLAUDE_PROJECT_DIR/${script}"` };
  const editor = await startEditor(t, { [settings]: { hooks: { Stop: [{ hooks: [hook] }] } } });
  await editor.findings(settings, 'hooks-missing-script');
  editor.write({ [script]: '' });
  editor.noticed([script, 'created']);
  await editor.findings(settings);
  rmSync(join(editor.root, script));
  editor.noticed([script, 'deleted']);
  await editor.findings(settings, 'hooks-missing-script');
});
