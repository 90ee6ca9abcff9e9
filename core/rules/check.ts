import { memoize } from '../collections';
import type { Project } from '../project/project';
import { configOf } from '../project/tables';
import { hookRules } from './hooks';
import { reviewRules } from './review';
import type { Finding, Rule } from './rule';
import { skillRules } from './skills';
import { triggerRules } from './triggers';

export const RULES: readonly Rule[] = [...triggerRules, ...reviewRules, ...skillRules, ...hookRules];
const RULE_IDS = RULES.map(({ id }) => id);

/** Every finding, by file and place, at the severity that the project has set. */
export const checkProject = memoize((project: Project): readonly Finding[] => {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    const setting = configOf(project).rules.get(rule.id);
    if (setting === 'off') continue;
    for (const report of rule.check(project, RULE_IDS)) {
      findings.push({ ...report, rule: rule.id, severity: setting ?? report.severity ?? rule.severity });
    }
  }
  const order = new Map([...project.files.keys()].map((path, index) => [path, index]));
  const rank = ({ at }: Finding): number => order.get(at.file) ?? -1;
  return findings.sort((a, b) => rank(a) - rank(b) || a.at.span.start - b.at.span.start);
});
