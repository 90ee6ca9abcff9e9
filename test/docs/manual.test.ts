import assert from 'node:assert/strict';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { parse as parseYaml } from 'yaml';
import { explain } from '../../core/matcher/explain';
import { tableOf } from '../support/project';
import { CLI, REPOSITORY, sandbox, writeFiles } from '../support/sandbox';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const FENCED = /^```(\w+) ?(.*)\n([^]*?)^```$/gm;
const read = (page) => readFileSync(page, 'utf8');

/** A page that shows its own table starts empty. The others run in a repository of the examples. */
function placeFor(text) {
  const box = sandbox();
  if (!text.includes('```json .omao/triggers.json'))
    cpSync(join(REPOSITORY, 'examples'), box.root, { recursive: true });
  writeFiles(box.home, { 'bin/oma-triggers': `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n` });
  chmodSync(join(box.home, 'bin/oma-triggers'), 0o755);
  const env = { PATH: join(box.home, 'bin') + delimiter + process.env.PATH };
  const shell = (command) => box.run('sh', ['-c', command], { env });
  shell(
    'git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m a',
  );
  return { box, shell };
}

for (const page of PAGES.filter((one) => read(one).includes('```'))) {
  test(`the examples of ${page} work`, () => {
    const { box, shell } = placeFor(read(page));
    const run = (command) => {
      const { status, stdout, stderr } = shell(command);
      assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
      return stdout;
    };
    for (const [, language, path, body] of read(page).matchAll(FENCED)) {
      if (language === 'json') JSON.parse(body);
      if (language === 'yaml') parseYaml(body.replace(/^---\n/gm, ''));
      if (path) {
        box.write({ [path.replace('~', '../home')]: body });
        run('oma-triggers check');
      }
      // The npm commands are run by test/install.
      if (language === 'sh')
        body
          .split('\n')
          .filter((line) => line && !line.startsWith('npm '))
          .forEach(run);
      for (const step of language === 'console' ? body.split(/^\$ /m).slice(1) : []) {
        const [command, ...output] = step.split('\n');
        assert.equal(run(command), output.join('\n'));
      }
    }
  });
}

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [
      ...read(page)
        .replace(FENCED, '')
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https:)([^)#\s]*)(?:#([^)]*))?\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('the table of word boundaries is true', () => {
  const section = read('docs/matching.md').split('## Words')[1].split('\n## ')[0];
  const rows = [...section.matchAll(/^\| `(.+?)` \| `(.+?)` \|(?: `(.+?)`)?/gm)];
  assert.ok(rows.length >= 5);
  for (const [, keyword, inside, outside = ''] of rows) {
    const found = (prompt) =>
      explain(tableOf({ keywords: [keyword], command: '/x' }), prompt).triggers.length;
    assert.deepEqual([found(inside), found(outside)], [1, 0], keyword);
  }
});
