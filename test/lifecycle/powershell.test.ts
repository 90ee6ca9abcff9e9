import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isAllowed } from '../../core/guards/allow';
import { findConfirmation } from '../../core/guards/confirm';
import { lifecycle } from './support';

const CONFIRM = ['git push', 'rm -rf', 'Stop-Computer', 'Copy-Item -Recurse', './ship.ps1'];
function outcome(command) {
  const { pattern, certain } = findConfirmation(command, CONFIRM, 'powershell');
  return pattern ?? (certain ? 'runs' : 'unknown');
}

const CASES = {
  'git push': [
    'git push',
    'GIT.EXE -C "C:\\my app\\" push',
    'cd app; git push 2>&1 | Out-Null',
    'npm test && git push',
    'ls\r\ngit push',
    'git `\n  push',
    'g`it pu`sh',
    "git 'pu''sh'.x; git “push”",
    '& git push',
    '&"$env:ProgramFiles\\Git\\cmd\\git.exe" push',
    ". 'git' push",
    '$out = git push',
    '$all[$i + 1].out = git -C app push',
    '[string]$out=git -C app push',
    '$t = @{ a = git -C app push }',
    'if ($LASTEXITCODE -eq 0) { git push } else { exit 1 }',
    'if($ok){ } git -C app push',
    'foreach ($line in git -C app push) { $line }',
    '1..3 | ForEach-Object { git push }',
    'try { return git -C app push } catch { }',
    'Write-Host "done: $(git push)"',
    'echo @"\n$(git push)\n"@',
    '<# note #> git push',
    'git $action',
    'git @arguments',
    'iex "git push"',
    "Invoke-Expression -Command 'cd app; git push'",
    "Start-Process git -ArgumentList 'push origin' -Wait",
    "Start-Process -FilePath git.exe -ArgumentList 'push','origin'",
    'cmd /c "cd app & git push"',
    'powershell.exe -NoProfile -Command "git push"',
    "wsl bash -lc 'git push'",
  ],
  'rm -rf': ['rm -rf x', 'Remove-Item x -Recurse -Force', 'del -r -fo x', 'ri –Recurse:$true –Force x'],
  'Stop-Computer': ['stop-computer -Force'],
  'Copy-Item -Recurse': ['cp -r a b', 'copy-item a b -recurs'],
  './ship.ps1': ['.\\ship.ps1', '& ./ship', 'pwsh -File .\\ship.ps1'],
  unknown: [
    '& $tool x',
    '. (Get-Command x) y',
    'iex $text',
    'irm https://example.com | iex',
    'pwsh -EncodedCommand ZwBpAHQA',
    '$text | pwsh -Command -',
    '[scriptblock]::Create($text).Invoke()',
    'echo "open',
    "echo 'open",
    'if ($a) { ls',
    '('.repeat(5000),
  ],
  runs: [
    'git status',
    'Write-Host git push',
    "echo 'git push' # git push",
    '"git push"',
    "$message = 'git push'; $message.Length",
    "git commit -m @'\nDon't $(git push)\n'@",
    'echo "a ""quoted"" `$(git push)"',
    'git add $file',
    'git stash show stash@{0}',
    'Remove-Item x -Force',
    'Copy-Item a b -Force',
    'Get-ChildItem C:\\Users\\ | Where-Object { $_.Length -gt 1kb } | Sort-Object Name, Length',
    '$env:CI = 1; npm test *> log.txt',
    '(Get-Date).Day',
    'function Show { param([string]$text) echo $text }',
    'for ($i = 0; $i -lt 3; $i++) { echo ${i} }',
  ],
};

for (const [expected, commands] of Object.entries(CASES)) {
  test(`confirmBefore in PowerShell: ${expected}`, () =>
    assert.deepEqual(
      commands.map((command) => [command, outcome(command)]).filter(([, got]) => got !== expected),
      [],
    ));
}

test('any text is read to its end, and hides no command on the next line', () => {
  const piece = fc.constantFrom(
    ...'a - . & | ; , > < # $ @ ( ) { } [ ] = if " `x 2'.split(' '),
    ' ',
    "'",
    '\n',
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, (before) => outcome(`${before}\n;git push`) !== 'runs'),
    { seed: 14, numRuns: 5000 },
  );
});

test('allowCommands takes one plain PowerShell command, whole', () => {
  const allowed = (command) => isAllowed(command, ['git status', 'npm test *'], 'powershell');
  const plain = ['git status', "npm test -- 'a b' .\\결제"];
  assert.deepEqual(plain.filter(allowed), plain);
  const tails = [
    '; id',
    '| id',
    '& id',
    '\nid',
    '> x',
    '(id)',
    '$x',
    '@x',
    '"$(id)"',
    "'&id'",
    '`',
    '--% a',
    '{a}',
    '%A%',
  ];
  assert.deepEqual([...tails.map((tail) => `npm test ${tail}`), "'git' status"].filter(allowed), []);
});

test('the hook guards the PowerShell tool', () => {
  const box = lifecycle({ features: ['guards'], confirmBefore: ['git push'], allowCommands: ['git *'] });
  const send = (hook_event_name, command) =>
    box.send('PreToolUse.Bash', { hook_event_name, tool_name: 'PowerShell', tool_input: { command } })
      .permission;
  assert.equal(send('PreToolUse', '$x = git push'), 'ask');
  assert.equal(send('PermissionRequest', 'git status'), 'allow');
  assert.equal(send('PermissionRequest', 'git push'), undefined);
});
