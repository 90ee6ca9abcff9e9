/** Runs routing cases against the table as it would be compiled. */
import { t } from '@vscode/l10n';
import { mayExistElsewhere } from '../catalogue/absence';
import { groupBy, memoize } from '../collections';
import { faultAt, misnamedFault, refuseFaults, unreadableFiles } from '../compile/faults';
import { FileError } from '../errors';
import { explain, type ExplainedTrigger } from '../matcher/explain';
import { PERSONAL_TABLE, TESTS_FILE } from '../project/file-kind';
import { misnamedFiles, testsPathOf } from '../project/misnamed';
import { createProject, documentOf, type Project } from '../project/project';
import { hookNote } from '../tables/hook-note';
import { compiledTable } from '../tables/tables';
import { estimateNotice, rankSkills } from '../skills/rank';
import { isCalled, shortName, skillCalled } from '../skills/skill';
import { printable, quote, quoteAll } from '../text/display';
import { composed } from '../text/fold';
import { didYouMean } from '../text/suggest';
import type { Row, Table } from '../triggers/table';
import { triggerName } from '../triggers/trigger';
import { describeExpectation, readCases, type RoutingCase } from './cases';

interface Outcome {
  readonly passed: boolean;
  /** The case needs a plugin that this machine lacks. It counts as passed. */
  readonly skipped?: boolean;
  /** The command or the skill's name, which `actual` puts in words. */
  readonly reached: string | null;
  readonly actual: string;
  /** Why the prompt went where it did, a sentence each. */
  readonly explanation: readonly string[];
  /** The trigger that the case shows to work. */
  readonly covers?: Row;
}

export interface CaseResult extends Outcome {
  readonly case: RoutingCase;
  readonly expected: string;
  /** Set where the hook, which reads the live table, does something else for now. */
  readonly note?: string;
}

export interface TestReport {
  readonly results: readonly CaseResult[];
  /** The project's own triggers that win no passing case. */
  readonly uncovered: readonly Row[];
}

/** Guessing at a slip for each failed case is quadratic, so it is left out for a larger table. */
const MOST_GUESSED_AMONG = 1000;

const rowsByCommand = memoize((table: Table) => groupBy(table.rows, ({ trigger }) => trigger.command));

function whyAbsent(table: Table, command: string): string {
  const commands = rowsByCommand(table);
  const keywords = commands.get(command)?.flatMap(({ trigger }) => trigger.keywords) ?? [];
  if (keywords.length > 0)
    return t('No keyword of {0} occurs as a word. It has {1}.', printable(command), quoteAll(keywords));
  const meant = commands.size > MOST_GUESSED_AMONG ? undefined : didYouMean(command, commands.keys());
  return meant === undefined
    ? t('No trigger has the command {0}.', printable(command))
    : t('No trigger has the command {0}. Did you mean {1}?', printable(command), printable(meant));
}

const isSame = (a: string | null, b: string | null): boolean => (a && composed(a)) === (b && composed(b));

function runCommandCase(table: Table, prompt: string, expected: string | null): Outcome {
  const { command, summary, bypass, triggers } = explain(table, prompt);
  const passed = isSame(command, expected);
  const isExpected = ({ row }: ExplainedTrigger): boolean => isSame(row.trigger.command, expected);
  // Why the expected command lost comes first: an editor may show no more than one line.
  const explanation = triggers
    .toSorted((a, b) => Number(isExpected(b)) - Number(isExpected(a)))
    .map(({ row, reason }) => `${printable(triggerName(row.trigger))}: ${reason}`);
  if (bypass) explanation.push(summary);
  else if (expected !== null && !triggers.some(isExpected)) explanation.unshift(whyAbsent(table, expected));
  const covers = passed && command !== null ? triggers[0]!.row : undefined;
  return {
    passed,
    reached: command,
    actual: describeExpectation({ type: 'command', command }),
    explanation,
    covers,
  };
}

function runSkillCase(project: Project, prompt: string, wanted: string): Outcome {
  const skill = skillCalled(project, wanted);
  if (skill ? skill.origin === 'built-in' : mayExistElsewhere(project, wanted)) {
    const reason = t('Skipped: the description of {0} is not on this machine.', quote(wanted));
    return { passed: true, skipped: true, reached: null, actual: t('no skill'), explanation: [reason] };
  }
  const ranked = rankSkills(project, prompt, skill ?? { origin: 'project' });
  const best = ranked[0]?.skill;
  const explanation = ranked.map((one) =>
    t('{0} shares {1}', printable(shortName(one.skill)), quoteAll(one.terms)),
  );
  const passed = best !== undefined && isCalled(best, wanted);
  if (!skill) explanation.unshift(t('The project has no skill {0}.', quote(wanted)));
  else if (!skill.modelMayCall) explanation.unshift(t('The model is not shown {0}.', quote(wanted)));
  else if (!passed) {
    explanation.unshift(
      ranked.some((one) => isCalled(one.skill, wanted))
        ? t(
            'The description of {0} fits the prompt less well than that of {1}.',
            quote(wanted),
            quote(shortName(best!)),
          )
        : t('The description of {0} shares too little with the prompt.', quote(wanted)),
    );
  }
  return {
    passed,
    reached: best ? shortName(best) : null,
    actual: best ? describeExpectation({ type: 'skill', skill: shortName(best) }) : t('no skill'),
    explanation: [...explanation, estimateNotice()],
  };
}

function runCase(project: Project, routingCase: RoutingCase): CaseResult {
  const { prompt, expected } = routingCase;
  const common = { case: routingCase, expected: describeExpectation(expected) };
  if (expected.type === 'skill') return { ...common, ...runSkillCase(project, prompt, expected.skill) };

  const outcome = runCommandCase(compiledTable(project), prompt, expected.command);
  return { ...common, ...outcome, note: hookNote(project, prompt, outcome.reached) };
}

/** Personal triggers count only if git tracks them, so that the team gets one result. */
export function testedProject(whole: Project, personalIsTracked: boolean): Project {
  if (personalIsTracked) return whole;
  const shared = [...whole.files.values()].filter(({ path }) => path !== PERSONAL_TABLE);
  const saved = whole.saved && testedProject(whole.saved, false);
  const isUnchanged = shared.length === whole.files.size && saved === whole.saved;
  return isUnchanged ? whole : createProject(shared, { ...whole, saved });
}

/** Throws a `UserError` if the cases or the table cannot be read. */
export function runTests(whole: Project, personalIsTracked: boolean): TestReport {
  const project = testedProject(whole, personalIsTracked);
  refuseFaults(
    t('No case was run. Mend this first:'),
    misnamedFiles(project)
      .filter(({ intended }) => intended === TESTS_FILE)
      .map((file) => misnamedFault(project, file)),
  );
  const file = project.files.get(testsPathOf(project));
  if (!file)
    throw new FileError(
      TESTS_FILE,
      t('There is no such file. It lists "cases:", each a "prompt" with "expect".'),
    );

  if (documentOf(file).value === null)
    throw new FileError(file.path, t('The file must have a list under "cases:".'));

  const { cases, problems } = readCases(file);
  refuseFaults(t('No case was run. Mend this first:'), [
    ...problems.map(({ at, message }) => faultAt(project, at, message)),
    ...unreadableFiles(project),
  ]);
  const results = cases.map((routingCase) => runCase(project, routingCase));
  const covered = new Set(results.map(({ covers }) => covers));
  const uncovered = compiledTable(project).rows.filter((row) => row.layer !== 'default' && !covered.has(row));
  return { results, uncovered };
}
