import fc from 'fast-check';
import assert from 'node:assert/strict';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { LSPErrorCodes } from 'vscode-languageserver-protocol';
import { FEATURE_IDS } from '../../core/config/features';
import { linkFault, readProjectFile, writeProjectFile } from '../../host/project-files';
import { repository } from '../review/repository';
import { startEditor } from '../server/editor';
import { REPOSITORY, sandbox, writeFiles } from '../support/sandbox';

const SECRET = 'hunter2-secret';
const TABLE = { triggers: [{ keywords: ['docsync'], command: '/docsync' }] };
const SOURCE = 'plugin: a\ntriggers:\n  - keyword: ship-it\n    command: /ship\n';

function link(box, path, target) {
  const place = join(box.root, path);
  mkdirSync(dirname(place), { recursive: true });
  symlinkSync(relative(dirname(place), join(box.root, target)), place);
}

for (const [path, target, reason] of [
  ['.omao/notepad.md', '.env', /outside \.omao/],
  ['.omao/notepad.md', 'private/notepad.md', /outside \.omao/],
  ['.omao/project-memory.json', 'credentials.json', /outside \.omao/],
  ['.omao/state/active-mode', 'token', /outside \.omao/],
  ['.omao/triggers.json', 'package.json', /outside \.omao/],
  ['.omao/notepad.md', '.git/config', /git's own folder/],
  ['.omao/.gitignore', 'vendor/x/.git/.gitignore', /git's own folder/],
  ['.omao/.gitignore', '.omao/triggers.json', /another type/],
  ['.claude/commands/a.md', '.env', /another type/],
  ['.claude/settings.json', '../home/settings.json', /outside the project/],
]) {
  test(`${path} is neither read nor written as a link to ${target}`, () => {
    for (const text of [SECRET, undefined]) {
      const box = sandbox(text ? { [target]: text } : {});
      link(box, path, target);
      assert.throws(() => readProjectFile(box.root, path), reason);
      assert.throws(() => writeProjectFile(box.root, path, text, 'new'), reason);
      assert.equal(existsSync(join(box.root, target)) ? box.read(target) : undefined, text);
    }
  });
}

test('no lock is taken through a link, or waited for behind one', () => {
  for (const [path, reason] of [
    ['.omao', /outside the project/],
    ['.omao/triggers.json.lock', /in the way of a lock/],
  ] as const) {
    const box = sandbox({ 'a.oma.yaml': SOURCE });
    link(box, path, '../home');
    const before = lstatSync(box.home).mtimeMs;
    assert.match(box.cli(['compile']).stderr, reason);
    assert.equal(lstatSync(box.home).mtimeMs, before);
  }
});

test('a link is judged by where it ends, whatever it passes through', () => {
  const box = sandbox({ '../home/a/b.md': SECRET, '.omao/x.md': '' });
  link(box, '.omao/out', '../home/a');
  symlinkSync('out/../new.md', join(box.root, '.omao/notepad.md'));
  assert.match(linkFault(box.root, '.omao/notepad.md'), /outside the project/);
});

for (const [path, target] of [
  ['.claude/commands/oma/autopilot.md', 'steering/commands/oma/run.md'],
  ['.omao/notepad.md', '.omao/notes/2026.md'],
  ['.omao/triggers.json', 'config/team.triggers.json'],
  ['.omao/oma-triggers.json', 'config/oma-triggers.json'],
  ['a.oma.yaml', 'plugins/a.yml'],
]) {
  test(`${path} is read and written as a link to ${target}, also below a linked folder`, () => {
    const box = sandbox({ [target]: 'old' });
    link(box, path, target);
    const root = join(box.home, 'linked');
    symlinkSync(box.root, root);
    assert.equal(readProjectFile(root, path), 'old');
    writeProjectFile(root, path, 'old', 'new');
    assert.equal(box.read(target), 'new');
    assert.ok(lstatSync(join(box.root, path)).isSymbolicLink());
  });
}

test('the user’s own settings may be a link to anywhere', () => {
  const box = sandbox({ 'settings.json': { hooks: { Stopp: [] } } });
  link(box, '../home/.claude/settings.json', 'settings.json');
  assert.match(box.cli(['check', join(box.config, 'settings.json')]).stdout, /Stopp/);
});

const FILES = {
  '.omao/triggers.json': TABLE,
  '.omao/triggers.local.json': TABLE,
  '.omao/oma-triggers.json': {},
  '.omao/triggers.test.yaml': 'cases:\n  - prompt: docsync\n    expect: /docsync\n',
  '.claude/settings.json': {},
  '.claude/skills/a/SKILL.md': '---\nname: a\ndescription: Does a.\n---\n',
  '.claude/commands/docsync.md': 'Sync.',
  'plugins/a.oma.yaml': SOURCE,
  '.omao/.gitignore': '',
  '.omao/notepad.md': 'notes',
  '.omao/project-memory.json': {},
  '.omao/state/active-mode': 'ops',
  '.gitignore': '',
  'skill-rules.json': { skills: { a: { promptTriggers: { keywords: ['frobnicate'] } } } },
  'prompts.txt': 'docsync',
};
const FOLDERS = ['.omao', '.omao/state', '.claude', '.claude/skills', '.claude/skills/a', 'plugins'];

test('check names each of its files and folders that is passed over', () => {
  const paths = [...Object.keys(FILES).slice(0, 8), '.claude/skills/b'];
  const box = sandbox({ '../home/secret': SECRET });
  for (const path of paths) link(box, path, path.includes('.', 1) ? '../home/secret' : '../home');
  const { stdout } = box.cli(['check', '--format', 'github']);
  const unnamed = (path) =>
    !stdout.split('\n').some((line) => line.includes(path) && /passed over/.test(line));
  assert.deepEqual(paths.filter(unnamed), []);
});

const COMMANDS = [
  ['check', '--fix'],
  ['match', 'docsync'],
  ['test'],
  ['diff', 'HEAD'],
  ['replay', 'prompts.txt'],
  ['compile', '--force'],
  ['import', 'skill-rules.json'],
  ['init'],
  ['draft'],
  ['stats'],
  ['doctor'],
  ['mode', 'start', 'ops'],
  ['mode', 'status'],
];
const SERVER_REQUESTS = [
  'table',
  'testPrompt',
  'tests',
  'runTests',
  'diff',
  'draftChoices',
  'compile',
  'createTable',
];
const EVENTS = [
  { hook_event_name: 'Setup', trigger: 'init' },
  { hook_event_name: 'SessionStart' },
  { hook_event_name: 'UserPromptSubmit', prompt: 'docsync' },
  { hook_event_name: 'PostToolUse', tool_name: 'Write', tool_input: { file_path: 'plugins/a.oma.yaml' } },
  {
    hook_event_name: 'PreToolUse',
    tool_name: 'Edit',
    tool_input: { file_path: '.claude/skills/a/SKILL.md', old_string: 'a', new_string: 'b' },
  },
  { hook_event_name: 'SessionEnd' },
];

/** Notes each secret that a program so much as opens, whether or not it would print it. */
const WATCHER = `
const fs = require('node:fs');
for (const name of ['openSync', 'readFileSync', 'createReadStream']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (typeof path === 'string' && fs.existsSync(path) && /[\\\\/]vault[\\\\/]|\\.env$/.test(fs.realpathSync(path)))
      fs.appendFileSync(__dirname + '/opened', path + '\\n');
    return real(path, ...rest);
  };
}`;

/** All that the language server says when it is asked for everything that reads or writes a project. */
async function serverOutput(context, box, watcher) {
  const args = ['--require', watcher, join(REPOSITORY, 'dist/server.js'), '--stdio'];
  const editor = await startEditor(context, {}, { box, args });
  const params = { base: 'HEAD', prompt: 'docsync' };
  const answers = [];
  for (const name of SERVER_REQUESTS) {
    const answer = await editor.request(`omaTriggers/${name}`, params).catch((error) => {
      assert.equal(error.code, LSPErrorCodes.RequestFailed, `${name}: ${error.message}`);
      return error.message;
    });
    answers.push(answer);
  }
  return JSON.stringify([answers, editor.published]);
}

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  return paths.map((path) => [
    path,
    lstatSync(join(folder, path)).isFile() && readFileSync(join(folder, path), 'utf8'),
  ]);
}

test('no command, event, request or Action run reads or writes through a link that leads out', async (context) => {
  const vaults = ['../vault', '.git/vault'];
  const targetOf = (path) =>
    fc.constantFrom(
      ...vaults.flatMap((vault) => [`${vault}/${path}`, `${vault}/absent/${path}`]),
      '.env',
      `hop/${path}`,
    );
  const linkAt = (path) => targetOf(path).map((target) => [path, target]);
  const links = fc
    .tuple(fc.subarray(FOLDERS, { maxLength: 1 }), fc.subarray(Object.keys(FILES), { minLength: 3 }))
    .chain(([folders, files]) => fc.tuple(...[...folders, ...files].map(linkAt)));
  const secrets = Object.fromEntries(Object.keys(FILES).map((path) => [path, `${SECRET}: [`]));

  const property = fc.asyncProperty(links, async (chosen) => {
    const box = repository({ '.env': SECRET });
    writeFiles(box.home, {
      'watcher.cjs': WATCHER,
      opened: '',
      'summary.md': '',
      '.claude/oma-triggers/config.json': { features: FEATURE_IDS },
    });
    for (const vault of vaults) writeFiles(join(box.root, vault), secrets);
    link(box, 'hop', '../vault');
    const isBelowLink = (path) => chosen.some(([linked]) => path.startsWith(`${linked}/`));
    for (const [path, target] of chosen) if (!isBelowLink(path)) link(box, path, target);
    const isPlain = ([path]) => !isBelowLink(`${path}/`);
    box.commit(Object.fromEntries(Object.entries(FILES).filter(isPlain)));
    box.cli(['register']);
    const guarded = () => [box.read('.env'), ...vaults.map((vault) => contentsOf(join(box.root, vault)))];
    const before = guarded();

    const [watcher, opened, summary] = ['watcher.cjs', 'opened', 'summary.md'].map((name) =>
      join(box.home, name),
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(watcher)}` };
    assert.doesNotMatch(await serverOutput(context, box, watcher), /hunter2/);
    const action = box.run('bash', [join(REPOSITORY, 'scripts/action.sh')], {
      env: { ...env, GITHUB_ACTION_PATH: REPOSITORY, GITHUB_STEP_SUMMARY: summary, OMA_BASE: 'HEAD' },
    });
    assert.match(action.stdout + action.stderr, /passed over/);
    assert.doesNotMatch(action.stdout + action.stderr + box.read(summary), /hunter2|\n +at /);
    for (const args of COMMANDS) {
      const { stdout, stderr } = box.cli(args, { env });
      assert.doesNotMatch(stdout + stderr, /hunter2|\n +at /, `${args.join(' ')}: ${stdout}${stderr}`);
    }
    for (const event of EVENTS)
      assert.doesNotMatch(box.hook({ session_id: 'a', ...event }, { env }).output.join(), /hunter2/);
    assert.equal(box.read(opened), '');
    assert.deepEqual(guarded(), before);
  });
  await fc.assert(property, {
    seed: 11,
    numRuns: Number(process.env.OMA_TEST_RUNS ?? 5),
    endOnFailure: true,
  });
});
