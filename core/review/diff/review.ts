/** What a change does to routing: two snapshots of a project, compared by their tables as they would be compiled. */
import { unreadableFiles } from '../../compile/faults';
import { planCompile } from '../../compile/plan';
import { PROJECT_TABLE } from '../../project/file-kind';
import { createProject, type Project } from '../../project/project';
import { compiledTable, configOf } from '../../tables/tables';
import type { Diagnostic } from '../../report/diagnostic';
import { skillsOf } from '../../skills/skill';
import { fileRisks } from './file-risks';
import { newFindings } from './new-findings';
import { findReroutes, type Rerouting } from '../../reroutes/reroutes';
import type { Risk } from '../../reroutes/risk';
import { uncompiledRisks } from './uncompiled-risks';
import { routingRisks } from '../../reroutes/routing-risks';
import { compareTriggers, type TriggerChanges } from './trigger-changes';
import { pairTables } from '../../reroutes/untouched';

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
  /** Tables and sources that cannot be read on one side, so that their triggers may be missing there. */
  readonly unreadable: readonly string[];
}

export interface Review extends Comparison {
  readonly base: string;
  /** Absent for the working tree. */
  readonly head?: string;
  /** Files that the hook reads but git ignores, which are on neither side. */
  readonly ignored: readonly string[];
  /** Folders with an `.omao/` of their own that changed too. Each has a review of its own. */
  readonly nested: readonly string[];
}

/** What is derived from a file is cached by its identity, so an unchanged one is then read once. */
function sharingFiles(project: Project, other: Project): Project {
  const files = [...project.files.values()].map((file) => {
    const twin = other.files.get(file.path);
    return twin?.text === file.text && twin.unreadable === file.unreadable ? twin : file;
  });
  return createProject(files, project);
}

function skillChanges(before: Project, after: Project): SkillChange[] {
  const old = new Map(skillsOf(before).map(({ command, fields }) => [command, fields.description]));
  const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
  return skillsOf(after)
    .filter(({ command }) => old.has(command))
    .map(({ command, fields }) => ({
      skill: command,
      before: plain(old.get(command)!),
      after: plain(fields.description),
    }))
    .filter((change) => change.before !== change.after);
}

export function compareProjects(old: Project, after: Project): Comparison {
  const before = sharingFiles(old, after);
  const tables = pairTables(compiledTable(before), compiledTable(after));
  const sensitive = [before, after].flatMap((project) => configOf(project).sensitiveCommands);
  const rerouting = findReroutes(tables);
  return {
    risks: [
      ...fileRisks(before, after),
      ...routingRisks(tables.before, rerouting.reroutes, sensitive),
      ...uncompiledRisks(before, after),
    ],
    ...rerouting,
    ...compareTriggers(tables),
    skills: skillChanges(before, after),
    findings: newFindings(before, after),
    stale: after.files.has(PROJECT_TABLE) && planCompile(after).stale,
    unreadable: [...new Set([before, after].flatMap(unreadableFiles).map(({ file }) => file))],
  };
}
