import { t } from '@vscode/l10n';
import { buffer } from 'node:stream/consumers';
import { FileError, UserError } from '../../core/errors';
import { layerName, type ExplainedTrigger } from '../../core/matcher/explain';
import { locateKeyword } from '../../core/tables/locate';
import { PROJECT_CONFIG } from '../../core/project/file-kind';
import type { Project } from '../../core/project/project';
import { reportOnPrompt } from '../../core/tables/prompt-report';
import { configErrorOf, withOwnTables } from '../../core/tables/tables';
import { placeOf, type Place } from '../../core/report/diagnostic';
import { estimateNotice, type RankedSkill } from '../../core/skills/rank';
import { printable, quoteAll } from '../../core/text/display';
import { triggerName } from '../../core/triggers/trigger';
import { loadProject } from '../../host/load-project';
import { decodeText, describeFileFailure } from '../../host/read-text';
import { loadUserConfig, slipsIn } from '../../host/user-config';
import { color, print, printJson, printNote } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export interface MatchOptions extends ProjectOptions {
  readonly json?: boolean;
}

function placeOfTrigger(project: Project, { row, keyword }: ExplainedTrigger): Place | undefined {
  const at = locateKeyword(project, row.trigger, row.trigger.keywords.indexOf(keyword));
  return at && placeOf(project, at);
}

function toJson(project: Project, explained: ExplainedTrigger): object {
  const { row, ...verdict } = explained;
  const { command, id, priority = 0 } = row.trigger;
  const place = placeOfTrigger(project, explained);
  return { command, id, layer: row.layer, priority, file: place?.file, line: place?.line, ...verdict };
}

function toLine(project: Project, explained: ExplainedTrigger): string {
  const { row, outcome, reason } = explained;
  const place = placeOfTrigger(project, explained);
  const source = place ? `${printable(place.file)}:${place.line}` : layerName(row.layer);
  const mark =
    outcome === 'won' ? color.green('✓') : explained.alsoSuggested ? color.green('+') : color.dim('✗');
  return `  ${mark} ${printable(triggerName(row.trigger))}: ${printable(reason)} ${color.dim(`(${source})`)}`;
}

function skillToJson({ skill, score, terms }: RankedSkill): object {
  return {
    name: skill.name,
    command: skill.command,
    file: skill.file.path,
    score: Number(score.toFixed(3)),
    terms,
  };
}

function skillLines(skills: readonly RankedSkill[]): string[] {
  if (skills.length === 0) return [];
  const lines = skills.map(
    ({ skill, score, terms }) => `  ${score.toFixed(2)} ${printable(skill.command)}: ${quoteAll(terms)}`,
  );
  return ['', color.bold(t('Likeliest skills')), ...lines, color.dim(estimateNotice())];
}

async function readStdin(): Promise<string> {
  try {
    return decodeText(await buffer(process.stdin));
  } catch (error) {
    throw new FileError('stdin', describeFileFailure(error));
  }
}

export async function match(words: readonly string[], options: MatchOptions): Promise<void> {
  const prompt = words.join(' ') === '-' ? await readStdin() : words.join(' ');
  const project = withOwnTables(loadProject(rootFrom(options)));
  const report = reportOnPrompt(project, prompt);
  if (report.bypass === 'unreadable-table' || report.bypass === 'too-long')
    throw new UserError(report.summary);
  const userConfig = loadUserConfig();
  for (const slip of slipsIn(userConfig)) printNote(printable(slip.message));
  if (configErrorOf(project))
    printNote(
      t('{0} has an error, so every command counts as sensitive. "check" shows where.', PROJECT_CONFIG),
    );
  if (!userConfig.features.includes('triggers'))
    printNote(t('The hook suggests nothing, as "triggers" is not among the features in your user config.'));

  if (options.json) {
    return printJson({
      ...report,
      triggers: report.triggers.map((one) => toJson(project, one)),
      skills: report.skills.map(skillToJson),
      skillsNote: report.skills.length > 0 ? estimateNotice() : undefined,
    });
  }
  print(
    color.bold(report.summary),
    ...report.triggers.map((one) => toLine(project, one)),
    ...(report.note ? [color.yellow(report.note)] : []),
    ...skillLines(report.skills),
  );
}
