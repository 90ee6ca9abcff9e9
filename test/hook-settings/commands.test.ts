import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FEATURE_IDS } from '../../core/config/features';
import { wantedGroups } from '../../core/registration/groups';
import { assertOnly, hook, on, PLUGIN, running } from './support';

const present = ['/work/a.sh', '/work/my tools/b.sh', '/work/plugins/p/c.py'];
const check = (rule, command, options = {}) => assertOnly(rule, running(command), { present, ...options });
const commandOf = (settings) => settings.hooks.Stop[0].hooks[0].command;

test('a missing script of the project or plugin is found behind its interpreter', () => {
  for (const command of [
    '«"$CLAUDE_PROJECT_DIR"/한글.sh» --flag',
    'echo "😀\t" | A=1 python3 -u «"${CLAUDE_PROJECT_DIR}/gone.py"»',
    'npx tsx «.claude/hooks/gone.ts» && echo ok',
    'uv run «./gone.py»',
  ]) {
    check('hooks-missing-script', command);
  }
  check('hooks-missing-script', 'sh «"${CLAUDE_PLUGIN_ROOT}/a.sh"»', { path: PLUGIN });
  const direct = '{"type": "command", "command": «"node"», "args": ["${CLAUDE_PROJECT_DIR}/gone (1).js"]}';
  assertOnly('hooks-missing-script', `{"hooks": {"Stop": [{"hooks": [${direct}]}]}}`);
});

test('what may well be absent, or cannot be known, is not missing', () => {
  for (const command of [
    '"$CLAUDE_PROJECT_DIR"/a.sh out/gone.js',
    'bash ~/mine.sh; node "$HOME/mine.js"; /opt/mine.sh',
    '[ -f gone.sh ] && sh gone.sh',
    'if [ -f gone.sh ]; then sh gone.sh; fi',
    '[ -f gone.sh ] || exit 0; sh gone.sh',
    './gone.sh || true',
    'cd web && ls; node gone.js',
    'node "$OTHER/gone.js"',
    'python3 -m pkg gone.py; npx prettier gone.js; node -e "require(`x.js`)"',
    'uv run https://example.com/x.py; deno run jsr:@a/b/main.ts',
    'cat > made.sh; sh made.sh',
  ]) {
    check('hooks-missing-script', command);
  }
  check('hooks-missing-script', 'node theirs.js', { path: PLUGIN });
});

test("a script in the home folder is looked for from one's own settings", () => {
  check('hooks-missing-script', 'bash «~/mine.sh»', { path: '.claude/settings.local.json' });
  check('hooks-missing-script', 'bash «~/mine.sh»; "$CLAUDE_PROJECT_DIR"/any.sh', { root: '/home/me' });
});

for (const [rule, marked, mended, options] of [
  [
    'hooks-unquoted-path',
    'echo "a\\"" | «$CLAUDE_PROJECT_DIR»/a.sh $HOME',
    'echo "a\\"" | "$CLAUDE_PROJECT_DIR"/a.sh "$HOME"',
  ],
  ['hooks-unquoted-path', 'sh «/work/my tools/b.sh» x', 'sh "/work/my tools/b.sh" x'],
  [
    'hooks-unquoted-path',
    'python3 «${CLAUDE_PLUGIN_ROOT}»/c.py',
    'python3 "${CLAUDE_PLUGIN_ROOT}"/c.py',
    { path: PLUGIN },
  ],
  ['hooks-unquoted-path', '«C:\\tools\\x.exe» --to D:\\out', 'C:/tools/x.exe --to D:/out'],
  ['hooks-unquoted-path', 'node «.claude\\hooks\\x.js»', 'node .claude/hooks/x.js'],
  ['hooks-unquoted-path', 'py «"$CLAUDE_PROJECT_DIR"\\x.py»', 'py "$CLAUDE_PROJECT_DIR"/x.py'],
  ['hooks-relative-path', 'sh «./a.sh»', 'sh "$CLAUDE_PROJECT_DIR"/a.sh'],
  ['hooks-relative-path', 'python3 «c.py»', 'python3 "${CLAUDE_PLUGIN_ROOT}"/c.py', { path: PLUGIN }],
]) {
  test(`${rule} mends ${marked}`, () =>
    assert.equal(commandOf(check(rule, marked, options).fixed()), mended));
}

test('backslashes that the shell keeps or that are escapes, and a path that is only printed, are fine', () => {
  for (const command of [
    '"C:\\tools\\x.exe"',
    'echo $CLAUDE_PROJECT_DIR',
    "'C:\\x.exe'",
    'C:\\\\tools\\\\x.exe',
    'grep a\\.js; printf a\\n',
  ])
    check('hooks-unquoted-path', command);
  assertOnly('hooks-unquoted-path', running('C:\\tools\\x.exe', { args: [] }));
});

test('a script needs its run bit only where it is run directly', () => {
  const noRunBit = ['/work/a.sh', '/opt/theirs.sh'];
  check('hooks-not-executable', 'cat | «"$CLAUDE_PROJECT_DIR"/a.sh» --flag', { noRunBit });
  for (const command of ['sh "$CLAUDE_PROJECT_DIR"/a.sh', '/opt/theirs.sh'])
    check('hooks-not-executable', command, { noRunBit });
});

test('a habit is reported once, and mended everywhere', () => {
  const hooks = (...commands) =>
    on('Stop', { hooks: commands.map((command, index) => hook(`${command} ${index}`)) });
  const { fixed, messages } = assertOnly(
    'hooks-relative-path',
    hooks('sh «a.sh»', ...Array(3).fill('sh a.sh')),
    { present },
  );
  assert.match(messages, /3 other hooks/);
  assert.deepEqual(fixed(), hooks(...Array(4).fill('sh "$CLAUDE_PROJECT_DIR"/a.sh')));
});

test('what only this checkout lacks is information, and a fixture is not checked', () => {
  assert.equal(check('hooks-missing-script', 'node «dist/hook.js»').findings[0].severity, 'info');
  check('hooks-missing-script', 'node gone.js', { path: 'test/fixtures/.claude/settings.json' });
});

test('a command that the shell cannot parse is an error, unless no shell reads it', () => {
  check('hooks-shell-syntax', 'node /opt/tools «(x86)/a.js»');
  check('hooks-shell-syntax', 'echo «"open»');
  assertOnly('hooks-shell-syntax', running('/opt/tools (x86)/a', { args: [] }));
  assertOnly('hooks-shell-syntax', running('if (Test-Path $HOME) { ls }', { shell: 'powershell' }));
});

test('our own entries pass every rule', () => {
  const machine = { folder: "/home/me/it's/oma-triggers", places: {}, isOwnFolder: () => true };
  const hooks = Object.fromEntries(wantedGroups({}, machine, { features: FEATURE_IDS }));
  assertOnly('hooks-shape', { hooks }, { root: '/home/me' });
});
