/** What a change does to routing: two snapshots of a project, compared by their tables as they would be compiled. */
import { unreadableFiles } from '../../compile/faults';
import { planCompile } from '../../compile/plan';
import { withEvidenceFrom } from '../../compile/stranded';
import { PROJECT_TABLE } from '../../project/file-kind';
import { type Project, type SourceFile } from '../../project/project';
import { compiledTable, configOf } from '../../tables/tables';
import { toDiagnostic, type Diagnostic } from '../../report/diagnostic';
import { skillsOf } from '../../skills/skill';
import { withoutBrokenSources } from './broken-sources';
import { fileRisks } from './file-risks';
import { gravestFirst, newFindings, sharingFiles } from '../../rules/new-findings';
import { findReroutes, type Rerouting } from '../../reroutes/reroutes';
import type { Risk } from '../../reroutes/risk';
import { uncompiledRisks } from './uncompiled-risks';
import { routingRisks } from '../../reroutes/routing-risks';
import { compareTriggers, type TriggerChanges } from './trigger-changes';
import { pairTables } from '../../reroutes/untouched';
import { composed } from '../../text/fold';

/** The model picks a skill by its description, so a new one can move prompts too. */
interface SkillChange {
  readonly skill: string;
  readonly before: string;
  readonly after: string;
}

export interface Comparison extends Rerouting, TriggerChanges {
  readonly risks: readonly Risk[];
  readonly skills: readonly SkillChange[];
  readonly findings: readonly Diagnostic[];
  /** The new table file is not what `compile` would write. */
  readonly stale: boolean;
  /** Tables and sources that are broken on one side, so that their triggers cannot be compared. */
  readonly unreadable: readonly string[];
}

export interface Review extends Comparison {
  readonly base: string;
  /** Absent for the working tree. */
  readonly head?: string;
  /** Files that the hook reads but git ignores, which are on neither side. */
  readonly ignored: readonly string[];
  /** The projects below this one that changed too. */
  readonly nested: readonly (Comparison & { readonly folder: string })[];
}

function skillChanges(before: Project, after: Project): SkillChange[] {
  const old = new Map(skillsOf(before).map(({ command, fields }) => [command, fields.description]));
  const plain = (text: string): string => composed(text).replace(/\s+/g, ' ').trim();
  return skillsOf(after)
    .filter(({ command }) => old.has(command))
    .map(({ command, fields }) => ({
      skill: command,
      before: plain(old.get(command)!),
      after: plain(fields.description),
    }))
    .filter((change) => change.before !== change.after);
}

/** Line ends depend on the checkout. */
export function isSameProject(a: Project, b: Project): boolean {
  const textOf = (file?: SourceFile): string | undefined => file?.text.replaceAll('\r', '');
  return (
    a.files.size === b.files.size &&
    [...a.files].every(([path, file]) => textOf(file) === textOf(b.files.get(path)))
  );
}

/** `mayExist` says whether a source that the new project lacks may only be out of sight. */
export function compareProjects(
  old: Project,
  current: Project,
  mayExist: (path: string) => boolean = () => false,
): Comparison {
  const wholeBefore = sharingFiles(old, current);
  const wholeAfter = withEvidenceFrom(current, wholeBefore, mayExist);
  const { before, after, broken } = withoutBrokenSources(wholeBefore, wholeAfter);
  const tables = pairTables(compiledTable(before), compiledTable(after));
  const sensitive = [before, after].flatMap((project) => configOf(project).sensitiveCommands);
  const rerouting = findReroutes(tables);
  const findings = isSameProject(old, current) ? [] : newFindings(wholeBefore, wholeAfter);
  const unreadableTables = [before, after].flatMap(unreadableFiles).map(({ file }) => file);
  return {
    risks: [
      ...fileRisks(wholeBefore, wholeAfter),
      ...routingRisks(tables.before, rerouting.reroutes, sensitive),
      ...uncompiledRisks(before, after),
    ],
    ...rerouting,
    ...compareTriggers(tables),
    skills: skillChanges(before, after),
    findings: gravestFirst(findings).map((one) => toDiagnostic(wholeAfter, one)),
    stale: after.files.has(PROJECT_TABLE) && planCompile(after).stale,
    unreadable: [...new Set([...unreadableTables, ...broken])],
  };
}
