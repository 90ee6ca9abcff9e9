import { t } from '@vscode/l10n';
import { likelyMeant, mayExistElsewhere } from '../../catalogue/absence';
import { findRunnable } from '../../catalogue/catalogue';
import { ownRunnables } from '../../catalogue/own';
import { groupBy } from '../../collections';
import { replaceSpan } from '../../edit/text-edit';
import type { Project } from '../../project/project';
import { commandReferences, fileReferences } from '../../skills/references';
import { skillsOf, type Skill } from '../../skills/skill';
import { quote } from '../../text/display';
import { composed } from '../../text/fold';
import { fix, type Report, type Rule } from '../rule';
import { related } from '../triggers/related';
import { describeUnknown } from '../triggers/unknown-command';

/** Looking for a slip compares with every name, so only the first few findings get a suggestion. */
const MOST_SUGGESTIONS = 50;
const MOST_RELATED = 5;
/** The places where skills keep their own files. */
const RESOURCE =
  /^\.\.\/|^(\.\/)?(references?|resources|scripts|assets|templates|examples|modules|rules|workflows)(\/|\.md$)/i;

function* missingCommands(project: Project): Generator<Report> {
  const names = new Set(ownRunnables(project).map(({ name }) => name));
  let suggestions = 0;
  for (const { file } of skillsOf(project)) {
    for (const { target, span, isPointer } of commandReferences(file)) {
      if (findRunnable(project, target) || mayExistElsewhere(project, target)) continue;
      // The model reads a description, and finds a plugin's skill without its prefix.
      if (names.has(target.slice(1))) continue;
      const meant = suggestions++ < MOST_SUGGESTIONS ? likelyMeant(project, target)?.command : undefined;
      yield {
        at: { file: file.path, span },
        message: describeUnknown(target, meant),
        severity: isPointer || meant !== undefined || target.includes(':') ? undefined : 'info',
        fixes: () =>
          meant ? [fix(t('Change to {0}', quote(meant)), file.path, [replaceSpan(span, meant)])] : [],
      };
    }
  }
}

/** Where a link leads, from the project's root. It starts with `../` if it leads out. */
function destinationOf({ file }: Skill, target: string): string {
  const steps = file.path.split('/').slice(0, -1);
  for (const step of target.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return composed(steps.join('/'));
}

/** One report for each missing file, however many links lead to it. */
function* missingFiles(project: Project): Generator<Report> {
  const { machine } = project;
  if (!machine) return;
  const exists = (path: string): boolean =>
    !path.startsWith('../') &&
    ['NFC', 'NFD'].some((form) => machine.exists(`${machine.root}/${path.normalize(form)}`));
  const links = skillsOf(project).flatMap((skill) =>
    fileReferences(skill.file).map(({ target, span }) => ({
      target,
      at: { file: skill.file.path, span },
      destination: destinationOf(skill, target),
      isNamed: skill.file.named === true,
    })),
  );
  for (const [destination, same] of groupBy(links, (link) => link.destination)) {
    const [first, ...others] = same.sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
    const { target, at } = first!;
    // Authors also write paths from the project's root, where the model works.
    if (destination.startsWith('../') || exists(destination) || exists(target)) continue;
    yield {
      at,
      // Any other link is as likely part of an example, or to a file that the skill will write.
      severity: RESOURCE.test(target) ? undefined : 'info',
      message: t('There is no file {0} beside this skill. Add it, or correct the link.', quote(target)),
      related: related(
        t('This link leads there too.'),
        ...others.slice(0, MOST_RELATED).map((link) => link.at),
      ),
    };
  }
}

export const skillBrokenReference: Rule = {
  id: 'skill-broken-reference',
  severity: 'warning',
  documentation: `A description that points to a \`/command\` that the project does not have, or a body that links to a missing file.

A renamed skill leaves its siblings' boundaries pointing nowhere. Claude Code's own commands, and those of plugins
from elsewhere, are not reported. A missing file is reported once, and as information unless the link leads into a
folder such as \`references/\` or to another skill. Only the first 500 links of a file are looked up.`,

  *check(project) {
    yield* missingCommands(project);
    yield* missingFiles(project);
  },
};
