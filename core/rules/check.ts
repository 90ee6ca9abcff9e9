import { groupBy, memoize } from '../collections';
import type { Project } from '../project/project';
import { configOf } from '../tables/tables';
import { hookRules } from './hooks';
import { compileRules } from './compile';
import { fileRules } from './files';
import type { Finding, Report, Rule } from './rule';
import { skillRules } from './skills';
import { triggerRules } from './triggers';

export const RULES: readonly Rule[] = [
  ...triggerRules,
  ...fileRules,
  ...compileRules,
  ...skillRules,
  ...hookRules,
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

/** Every finding, by file and place, at the severity that the project has set. */
export const checkProject = memoize((project: Project): readonly Finding[] => {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    const setting = configOf(project).rules.get(rule.id);
    if (setting === 'off') continue;
    for (const report of withoutEchoes([...rule.check(project, RULE_IDS)])) {
      findings.push({ ...report, rule: rule.id, severity: setting ?? report.severity ?? rule.severity });
    }
  }
  const order = new Map([...project.files.keys()].map((path, index) => [path, index]));
  const rank = ({ at }: Finding): number => order.get(at.file) ?? -1;
  return findings.sort((a, b) => rank(a) - rank(b) || a.at.span.start - b.at.span.start);
});
