import { groupBy, memoize } from '../collections';
import { isIgnored } from '../project/ignored';
import type { Project } from '../project/project';
import { foreignLists } from '../tables/skill-keywords';
import { configOf } from '../tables/tables';
import { hookRules } from './hooks';
import { compileRules } from './compile';
import { fileRules } from './files';
import type { Finding, Report, Rule } from './rule';
import { sift } from './silencing/apply';
import type { Silencing } from './silencing/read';
import { silencingRule } from './silencing/rule';
import { skillRules } from './skills';
import { triggerRules } from './triggers';

export const RULES: readonly Rule[] = [
  ...triggerRules,
  ...fileRules,
  ...compileRules,
  ...skillRules,
  ...hookRules,
  silencingRule(findingsHiddenBy),
];
const RULE_IDS = RULES.map(({ id }) => id);

/** A faulty value that YAML aliases or merge keys spread to several places is still one fault. */
function withoutEchoes(reports: readonly Report[]): readonly Report[] {
  // With related places, the fault lies between this use of the value and something else.
  const isEcho = ({ at, related = [] }: Report): boolean => at.inherited === true && related.length === 0;
  if (!reports.some(isEcho)) return reports;
  const alike = groupBy(reports, ({ at, message }) => `${at.file}\0${message}`);
  return [...alike.values()].flatMap((group) =>
    group.every(isEcho) ? group.slice(0, 1) : group.filter((report) => !isEcho(report)),
  );
}

/** A clash with an ignored file is ignored too. */
function isOnIgnoredPath(project: Project, { at, related = [] }: Report): boolean {
  const isOff = ({ file }: Report['at']): boolean => isIgnored(project, file);
  return isOff(at) || (related.length > 0 && related.every((other) => isOff(other.at)));
}

function findingsOf(project: Project, rule: Rule): Finding[] {
  const setting = configOf(project).rules.get(rule.id);
  if (setting === 'off') return [];
  const severityOf = ({ at, severity = rule.severity }: Report): Finding['severity'] =>
    triggerRules.includes(rule) && foreignLists(project).has(at.file) ? 'hint' : severity;
  return withoutEchoes([...rule.check(project, RULE_IDS)])
    .filter((report) => !isOnIgnoredPath(project, report))
    .map((report) => ({ ...report, rule: rule.id, severity: setting ?? severityOf(report) }));
}

/** A rule runs on a project once, and only when it is asked for. */
const RUNS = new Map(
  RULES.map((rule) => [rule.id, memoize((project: Project) => sift(project, findingsOf(project, rule)))]),
);

export function checkRule(project: Project, ruleId: string): readonly Finding[] {
  return RUNS.get(ruleId)!(project).shown;
}

export function findingsHiddenBy(project: Project, silencing: Silencing): readonly Finding[] {
  return RUNS.get(silencing.rule)?.(project).silenced.get(silencing) ?? [];
}

/** Every finding that is not silenced, by file and place, at the severity that the project has set. */
export const checkProject = memoize((project: Project): readonly Finding[] => {
  const findings = RULE_IDS.flatMap((id) => checkRule(project, id));
  const order = new Map([...project.files.keys()].map((path, index) => [path, index]));
  const rank = ({ at }: Finding): number => order.get(at.file) ?? -1;
  return findings.sort((a, b) => rank(a) - rank(b) || a.at.span.start - b.at.span.start);
});
