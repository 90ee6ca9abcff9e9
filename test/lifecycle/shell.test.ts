import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isAllowed } from '../../core/guards/allow';
import { findConfirmation } from '../../core/guards/confirm';

const CONFIRM = ['git push', 'rm -rf', 'terraform apply', 'kubectl delete:*', 'npm run deploy*', './ship.sh'];
const outcome = (command) => {
  const { pattern, certain } = findConfirmation(command, CONFIRM);
  return pattern ?? (certain ? 'runs' : 'unknown');
};

const CASES = {
  'git push': [
    'git push',
    '  git \t push origin main\n',
    'git -C ../app push',
    '/usr/bin/git push',
    `g"i"t 'push'`,
    '\\git pu\\sh',
    'git \\\npush',
    "git $'\\x70ush'",
    'A=1 git push',
    'npm test && git push',
    'ls\ngit push',
    'ls | (cd app; git push) &',
    'for x in a b; do git push "$x"; done',
    'echo "$(git push)"',
    'echo `git push`',
    'x=$(git push)',
    'cat <(git push)',
    'cat <<END\n$(git push)\nEND',
    'sudo -u ci env A=1 timeout 5 git push',
    'time git push',
    'bash -lc "git push"',
    'bash -o pipefail -c "git push"',
    `sudo sh -c 'cd app && bash -c "git push"'`,
    'bash <<END\ngit push\nEND',
    'sh <<< "git push"',
    'eval "git push"',
    'eval git push',
    'env -S "git push"',
    'ssh build "cd app && git push"',
    'sudo ssh build "git push"',
    'docker exec app git push',
    'echo push | xargs git',
    'git $ACTION',
    'git -C app "$ACTION"',
    'git {push,origin}',
    "su -lc 'git push'",
    "su -c'git push' ci",
    "su - ci -lc'git push'",
    "su --command='git push'",
    "runuser -l ci --session-command 'git push'",
    "su ci <<< 'git push'",
    'ssh -T build <<END\ngit push\nEND',
    "env -S'git push'",
    "env -iS 'A=1 git push'",
    'env -Sgit push',
    "env --split-string='git' push",
    "flock /tmp/lock --command 'git push'",
    "script -qec 'git push' /dev/null",
    "sg docker 'git push'",
    "npx -c 'git push'",
    "nix-shell --run 'git push'",
    "bash -Ec 'git push'",
    "bash --rcfile x -c 'git push'",
    "eval git 'push origin'",
    "ssh build 'true;git' push",
    "watch -n1 'git push'",
    "tmux new -d 'git push'",
    "git rebase -x 'git push' main",
    "git submodule foreach --recursive 'git push'",
    'git bisect run git push',
    'conda run -n ci git -C app push',
    'pkexec git -C app push',
    'some-new-wrapper --quiet git push',
    'git.exe push',
    'pwsh -NoProfile -Command "cd app; git push"',
    'cmd /c git push',
  ],
  'rm -rf': [
    'rm -fr x',
    'rm -Rf x',
    'rm --recursive --force x',
    'rm -r -f x',
    'rm x -rvf',
    'find . -exec rm -rf {} +',
    'rm $FLAGS x',
  ],
  'terraform apply': ['terraform -chdir=prod apply'],
  'kubectl delete:*': ['kubectl -n prod delete pod x'],
  'npm run deploy*': ['npm run deploy:prod'],
  './ship.sh': ['./ship.sh', 'bash ship.sh', 'source ./ship.sh'],
  unknown: [
    '$TOOL x',
    '"$(which git)" x',
    'eval "$X"',
    'sudo $X',
    'cat x | sh',
    'cat x | sudo -u root bash',
    'bash <(cat x)',
    'sh -c "$X"',
    'echo "open',
    'gi? x',
  ],
  runs: [
    'git status',
    'git pushd',
    'echo git push',
    'echo "git push" # git push',
    'grep -r "rm -rf" .',
    `git commit -m "$(cat <<'END'\nDo not git push, it's early\nEND\n)"`,
    'git add "$FILE"',
    'rm -f "$FILE"',
    "cat <<'END'\n$(git push)\nEND",
    '"$HOME/bin/tool" x',
    '[ -f x ] && [[ -d y ]]',
    'find "$DIR" -name x',
    'command -v bash',
    'bash build.sh -c x',
    'sudo chown -R ci . "$DIR"',
    'source .venv/bin/activate',
    'sudo apt-get install -y zsh',
    'timeout 5 node "$SCRIPT"',
    'export A=1',
    'git rm -rf x',
    'git -c user.name=x commit -m "git push"',
    `sudo python3 -c "print('a')"`,
    `env A=1 gcc -S "a (1).c"`,
    'sudo tee notes <<END\ngit push\nEND',
    'ssh build ls "$DIR"',
    'npm run build -- --cache',
    'npx eslint -c "$CONFIG" .',
    'git log --grep=push',
  ],
};

for (const [expected, commands] of Object.entries(CASES)) {
  test(`confirmBefore: ${expected}`, () => {
    assert.deepEqual(
      commands.map((command) => [command, outcome(command)]),
      commands.map((command) => [command, expected]),
    );
  });
}

test('no nesting of shell syntax hides a command', () => {
  const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const wrap = fc.constantFrom(
    (x) => `true && ${x}`,
    (x) => `( ${x} )`,
    (x) => `echo "$( ${x} )"`,
    (x) => `if true; then ${x}; fi`,
    (x) => `sudo bash -c ${quoted(x)}`,
    (x) => `nohup env A=1 sh -ec ${quoted(x)}`,
    (x) => `eval ${quoted(x)}`,
  );
  const isFound = (wraps) => outcome(wraps.reduce((inner, each) => each(inner), 'git push')) === 'git push';
  fc.assert(fc.property(fc.array(wrap, { maxLength: 5 }), isFound), { seed: 1, numRuns: 300 });
});

test('a command too large to judge is unknown', () => {
  for (const command of [
    'a '.repeat(200_000),
    'a;'.repeat(30_000),
    `sudo ${'x '.repeat(9000)}git -q push`,
    `${'$('.repeat(5000)}a`,
  ])
    assert.equal(outcome(command), 'unknown');
});

test('allowCommands takes one plain command, whole', () => {
  const allowed = (command) => isAllowed(command, ['git status', 'npm test *', 'npm run lint:*']);
  const plain = ['git status', ' git  "status"\n', 'npm test', `npm test -- 'a; b' 결제`, 'npm run lint:css'];
  assert.deepEqual(plain.filter(allowed), plain);
  const tails = [
    '; id',
    '&& id',
    '|| id',
    '| id',
    '&',
    '\nid',
    '\rid',
    '> x',
    '< x',
    '<<< x',
    '$(id)',
    '`id`',
    '"$(id)"',
    '<(id)',
    '$X',
    '$((1))',
    '{a,b}',
    '*',
    '*(e:id:)',
    '"',
    '# x',
  ];
  const others = [
    'git status -s',
    'git statusx',
    './git status',
    'A=1 git status',
    'sudo git status',
    '(git status)',
    '! git status',
    'npm testx',
    'npm run lint:a b',
    '"git status"',
    '',
  ];
  assert.deepEqual([...tails.map((tail) => `npm test ${tail}`), ...others].filter(allowed), []);
});

test('a pattern in decomposed Hangul is the same pattern', () => {
  const patterns = ['make 배포'.normalize('NFD')];
  assert.equal(findConfirmation('make 배포', patterns).pattern, patterns[0]);
  assert.ok(isAllowed('make 배포', patterns));
});

test("a pattern may be written as one of Claude Code's own rules", () => {
  assert.equal(findConfirmation('git push origin', ['Bash(git push:*)']).pattern, 'Bash(git push:*)');
  assert.equal(findConfirmation('git pull', ['Bash(git push:*)']).pattern, undefined);
  assert.equal(findConfirmation('kubectl get -n prod pods', ['Bash(*prod*)']).pattern, 'Bash(*prod*)');
});

test('an option fits in each of its spellings', () => {
  for (const [pattern, ...commands] of [
    ['curl -X DELETE', 'curl -XDELETE x', 'curl -sXDELETE x', 'curl -sX DELETE x'],
    ['curl -XDELETE', 'curl -X DELETE x'],
    ['kubectl -n prod', 'kubectl -nprod get', 'kubectl -n=prod get', 'kubectl get --namespace=prod'],
    ['kubectl --context=prod', 'kubectl --context prod get'],
    ['git push --force', 'git push -uf', 'git push --forc', 'git push --force=x'],
    ['git commit -m "wip now"', "git commit -am 'wip now'"],
  ]) {
    for (const command of commands)
      assert.equal(findConfirmation(command, [pattern]).pattern, pattern, command);
  }
  assert.equal(findConfirmation('git push -u --tags', ['git push --force']).pattern, undefined);
});

test("allowCommands takes Claude Code's own rules, each for its own tool", () => {
  const rules = ['Bash(npm test)', 'Bash(git log:*)', 'PowerShell(Get-Date)'];
  const commands = ['npm test', 'npm test x', 'git log', 'git log -1', 'git logs', 'Get-Date'];
  assert.deepEqual(
    commands.filter((each) => isAllowed(each, rules)),
    ['npm test', 'git log', 'git log -1'],
  );
  assert.deepEqual(
    commands.filter((each) => isAllowed(each, rules, 'powershell')),
    ['Get-Date'],
  );
});
