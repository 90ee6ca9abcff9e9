import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { locateKeyword } from '../../core/tables/locate';
import type { Location, Project } from '../../core/project/project';
import { placeOf, type Diagnostic, type Place } from '../../core/report/diagnostic';
import { formatGithub } from '../../core/report/github';
import { runTests, type CaseResult, type TestReport } from '../../core/routing-tests/run';
import { printable, quote } from '../../core/text/display';
import { triggerName } from '../../core/triggers/trigger';
import { loadProject, projectPath } from '../../host/load-project';
import { tracksPersonalTable } from '../../host/review/git-project';
import { exitWith } from '../command';
import { color, print, printJson } from '../output';
import { rootFrom, type ProjectOptions } from '../project-option';

export interface TestOptions extends ProjectOptions {
  readonly format: 'text' | 'json' | 'github';
}

type Locate = (at: Location) => Place;

const where = ({ file, line }: Place): string => `${printable(file)}:${line}`;

function headline({ case: { name, prompt }, expected, actual }: CaseResult): string {
  return t('{0}: expected {1}, got {2}.', quote(name ?? prompt), printable(expected), printable(actual));
}

function locatorFor(root: string, project: Project): Locate {
  return (at) => placeOf(project, at, (path) => projectPath('.', join(root, path)));
}

export function failedCases(root: string, project: Project, { results }: TestReport): Diagnostic[] {
  return results
    .filter(({ passed }) => !passed)
    .map((result) => ({
      ...locatorFor(root, project)(result.case.at),
      rule: 'test',
      severity: 'error',
      message: `${headline(result)} ${result.explanation.join('; ')}`,
    }));
}

function toJson({ results, uncovered }: TestReport, locate: Locate): object {
  return {
    results: results.map(
      ({ case: { name, prompt, expected, at }, passed, skipped, reached, explanation, note }) => {
        const { file, line } = locate(at);
        const wanted = expected.type === 'skill' ? expected.skill : expected.command;
        const outcome = { passed, skipped, type: expected.type, expected: wanted, actual: reached };
        return { file, line, name, prompt, ...outcome, explanation, note };
      },
    ),
    uncovered: uncovered.map(({ trigger: { id, command, keywords } }) => ({ id, command, keywords })),
  };
}

export function test(options: TestOptions): void {
  const root = rootFrom(options);
  const project = loadProject(root);
  const report = runTests(project, tracksPersonalTable(root, project));
  const { results, uncovered } = report;
  const failures = results.filter(({ passed }) => !passed);
  const locate = locatorFor(root, project);
  exitWith(failures.length > 0);

  if (options.format === 'json') return printJson(toJson(report, locate));
  if (options.format === 'github')
    return void process.stdout.write(formatGithub(failedCases(root, project, report)));

  for (const failure of failures) {
    print(`${color.red('✗')} ${color.bold(where(locate(failure.case.at)))}: ${headline(failure)}`);
    for (const line of failure.explanation) print(`    ${printable(line)}`);
  }
  if (uncovered.length > 0) print(t('No case covers these triggers:'));
  for (const { trigger } of uncovered) {
    const place = where(locate(locateKeyword(project, trigger)!));
    print(`  ${printable(triggerName(trigger))} ${color.dim(`(${place})`)}`);
  }
  const uncompiled = results.filter(({ note }) => note !== undefined).length;
  if (uncompiled > 0)
    print(color.yellow(t('Cases that the hook routes otherwise until "compile" is run: {0}.', uncompiled)));
  const skipped = results.filter((result) => result.skipped);
  for (const {
    case: { at },
    explanation,
  } of skipped)
    print(color.yellow(`${where(locate(at))}: ${explanation.join(' ')}`));
  const paint = failures.length > 0 ? color.red : color.green;
  print(
    paint(t('Passed: {0}. Failed: {1}.', results.length - failures.length - skipped.length, failures.length)),
  );
}
