import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { compare, type NodeRun, type Ratio } from '../measure';
import { installPeer } from '../peers';
import { generateSkills } from '../skills';
import { CLI, workspace, type Workspace } from '../workspace';

const REAL_SKILLS = resolve('../shared/real/oma');

const check = (place: Workspace): NodeRun => ({
  ...place,
  args: [CLI, 'check'],
  expect: /Files checked: \d\d/,
});

/** All under `.claude/skills/`, as claudelint does not look into the plugins' folders. */
function realSkills(): Record<string, string> {
  const paths = readdirSync(REAL_SKILLS, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('SKILL.md'),
  );
  return Object.fromEntries(
    paths.map((path) => [
      `.claude/skills/${basename(dirname(path))}/SKILL.md`,
      readFileSync(join(REAL_SKILLS, path), 'utf8'),
    ]),
  );
}

function againstClaudelint(): Promise<Ratio> {
  const isReal = existsSync(REAL_SKILLS);
  const place = workspace(isReal ? realSkills() : generateSkills(32));
  const peer: NodeRun = {
    cwd: place.cwd,
    // It would otherwise ask the registry for a newer version.
    env: { ...place.env, NO_UPDATE_NOTIFIER: '1', CI: '1' },
    args: [join(installPeer('claude-code-lint', '0.5.0'), 'bin/claudelint'), 'validate-skills'],
    expect: /SKILL\.md/,
  };
  return compare(
    `check, 32 ${isReal ? 'real' : 'generated'} skills`,
    check(place),
    'claudelint validate-skills',
    peer,
    0.35,
  );
}

export async function run(): Promise<Ratio[]> {
  const [few, many] = [workspace(generateSkills(200)), workspace(generateSkills(2000))];
  const installed = Object.entries(generateSkills(230)).map(([path, text], index): [string, string] => [
    index < 30 ? path : `~/${path}`,
    text,
  ]);
  return [
    await againstClaudelint(),
    await compare('check, 2,000 skills', check(many), '200 skills', check(few), 12),
    await compare(
      "check, 30 skills beside 200 of the user's",
      check(workspace(Object.fromEntries(installed))),
      '200 skills',
      check(few),
      1.3,
    ),
  ];
}
