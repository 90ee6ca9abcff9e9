import { t } from '@vscode/l10n';
import { memoize } from '../../collections';
import { replaceSpan } from '../../edit/text-edit';
import { findCommand, knownCommands } from '../../project/commands';
import type { Project } from '../../project/project';
import { commandReferences, fileReferences } from '../../skills/references';
import { skillsOf, type Skill } from '../../skills/skill';
import { printable, quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { fix, type Report, type Rule } from '../rule';

const BUILT_IN =
  `add-dir agents batch clear code-review compact config context cost debug doctor export help hooks init
  loop mcp memory model permissions plan plugin pr-comments release-notes resume review rewind schedule security-review
  simplify skills status tasks usage`.split(/\s+/);

/** Looking for a slip compares with every name, so only the first few findings get a suggestion. */
const MOST_SUGGESTIONS = 50;

const namespaceOf = (command: string): string => command.slice(0, command.indexOf(':') + 1);

const namesIn = memoize((project: Project) => ({
  namespaces: new Set(['', ...[...knownCommands(project).keys()].map(namespaceOf)]),
  others: new Set(
    [...BUILT_IN, ...skillsOf(project).map(({ fields }) => fields.name)].map((name) => `/${name}`),
  ),
}));

/** Of another plugin's commands we know nothing. */
function isMissing(project: Project, name: string): boolean {
  const { namespaces, others } = namesIn(project);
  return !findCommand(project, name) && !others.has(name) && namespaces.has(namespaceOf(name));
}

function* missingCommands(project: Project): Generator<Report> {
  let suggestions = 0;
  for (const { file } of skillsOf(project)) {
    for (const { target, span } of commandReferences(file)) {
      if (!isMissing(project, target)) continue;
      const meant =
        suggestions++ < MOST_SUGGESTIONS ? didYouMean(target, knownCommands(project).keys()) : undefined;
      yield {
        at: { file: file.path, span },
        message: meant
          ? t(
              'The project has no command or skill {0}. Did you mean {1}?',
              printable(target),
              printable(meant),
            )
          : t('The project has no command or skill {0}. Add it, or name one that exists.', printable(target)),
        fixes: () =>
          meant ? [fix(t('Change to {0}', quote(meant)), file.path, [replaceSpan(span, meant)])] : [],
      };
    }
  }
}

function* missingFiles({ machine }: Project, { file }: Skill): Generator<Report> {
  if (!machine) return;
  const folder = file.path.slice(0, -'SKILL.md'.length);
  for (const { target, span } of fileReferences(file)) {
    const leavesProject = target.split('../').length > folder.split('/').length;
    // Authors also write paths from the project's root, where the model works.
    const places = [folder + target, target].flatMap((path) => [
      path.normalize('NFC'),
      path.normalize('NFD'),
    ]);
    if (
      leavesProject ||
      places.some((path) => !path.startsWith('../') && machine.exists(`${machine.root}/${path}`))
    )
      continue;
    yield {
      at: { file: file.path, span },
      message: t('There is no file {0} beside this skill. Add it, or correct the link.', quote(target)),
    };
  }
}

export const skillBrokenReference: Rule = {
  id: 'skill-broken-reference',
  severity: 'warning',
  documentation: `A description that points to a \`/command\` that the project does not have, or a body that links to a missing file.

A renamed skill leaves its siblings' boundaries pointing nowhere. Claude Code's own commands, and those of plugins
from elsewhere, are not reported. Only the first 500 links of a file are looked up.`,

  *check(project) {
    yield* missingCommands(project);
    for (const skill of skillsOf(project)) yield* missingFiles(project, skill);
  },
};
