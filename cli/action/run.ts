/** The GitHub Action's work. Its inputs come through the environment: see action.yml. */
import { t } from '@vscode/l10n';
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { valueAt } from '../../core/document/document';
import { messageOf, UserError } from '../../core/errors';
import { TESTS_FILE } from '../../core/project/file-kind';
import { misnamedFiles } from '../../core/project/misnamed';
import { filesOf } from '../../core/project/project';
import type { Diagnostic } from '../../core/report/diagnostic';
import { formatGithub, githubNotice } from '../../core/report/github';
import { hasNews, runOutline, type RunReport } from '../../core/review/run-outline';
import { renderMarkdown } from '../../core/review/outline';
import { runTests } from '../../core/routing-tests/run';
import { printable } from '../../core/text/display';
import { loadProject } from '../../host/load-project';
import { reviewChanges } from '../../host/review/diff';
import { tracksPersonalTable } from '../../host/review/git-project';
import { exitWith } from '../command';
import { print } from '../output';
import { rootFrom } from '../project-option';
import { failedCases } from '../review/test';
import { excessWarnings, runCheck } from '../tables/check-run';
import { keepComment, type PullRequest } from './comment';

/** GitHub takes a summary of up to 1 MB, and a character can take three bytes. */
const SUMMARY_ROOM = 330_000;

const { env } = process;

function failedCasesIn(root: string): Diagnostic[] {
  const project = loadProject(root);
  const hasCases =
    filesOf(project, 'tests').length > 0 ||
    misnamedFiles(project).some(({ intended }) => intended === TESTS_FILE);
  return hasCases ? failedCases(root, project, runTests(project, tracksPersonalTable(root, project))) : [];
}

function maxWarnings(): number | undefined {
  const given = env.OMA_MAX_WARNINGS?.trim();
  if (given && !/^\d+$/.test(given))
    throw new UserError(`max-warnings: ${t('Give a whole number, 0 or more.')}`);
  return given ? Number(given) : undefined;
}

/** Every part runs even if an earlier one fails, so one run shows all that is wrong. */
async function examine(root: string, base: string | undefined): Promise<RunReport> {
  const problems = new Set<string>();
  async function attempt<Result>(part: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await part();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const line of error.message.split('\n')) problems.add(line);
      return undefined;
    }
  }
  const checked = await attempt(() => runCheck([root], { base }));
  const excess = await attempt(() => checked && excessWarnings(checked, maxWarnings()));
  const cases = await attempt(() => failedCasesIn(root));
  const review = base ? await attempt(() => reviewChanges(root, { base: `${base}...HEAD` })) : undefined;
  return {
    review,
    findings: checked?.diagnostics ?? [],
    oldCount: checked?.oldCount ?? 0,
    failedCases: cases ?? [],
    problems: [...problems, ...(excess ? [excess] : [])],
  };
}

function pullRequest(): PullRequest | undefined {
  const {
    GITHUB_API_URL: api,
    GITHUB_REPOSITORY: repository,
    GITHUB_EVENT_PATH: event,
    OMA_TOKEN: token,
  } = env;
  if (env.OMA_COMMENT !== 'true' || !api || !repository || !event || !token) return undefined;
  const number = valueAt(JSON.parse(readFileSync(event, 'utf8')), ['pull_request', 'number']);
  return typeof number === 'number' ? { api, repository, number, token } : undefined;
}

/** A fork's token may only read, so a comment that cannot be posted fails nothing. */
async function comment(project: string, markdown: string, report: RunReport): Promise<void> {
  const pull = pullRequest();
  try {
    if (pull) await keepComment(pull, project, markdown, hasNews(report));
  } catch (error) {
    const message = t(
      'The report is only in the job summary. A comment needs "pull-requests: write", which a fork does not get. {0}',
      messageOf(error),
    );
    print(githubNotice(message));
  }
}

export async function runAction(): Promise<void> {
  const project = env.OMA_PROJECT || '.';
  const base = env.OMA_BASE || (env.GITHUB_BASE_REF ? `origin/${env.GITHUB_BASE_REF}` : undefined);
  const report = await examine(rootFrom({ project }), base);
  const { findings, failedCases, problems, review } = report;
  const outline = runOutline(report);
  const markdown = `${renderMarkdown(outline)}\n`;

  process.stdout.write(formatGithub([...findings, ...failedCases]));
  if (env.GITHUB_STEP_SUMMARY && (review ?? hasNews(report)))
    appendFileSync(env.GITHUB_STEP_SUMMARY, `${renderMarkdown(outline, SUMMARY_ROOM)}\n`);
  if (env.GITHUB_OUTPUT && review) {
    const path = join(mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'oma-triggers-')), 'report.md');
    writeFileSync(path, markdown);
    appendFileSync(env.GITHUB_OUTPUT, `report=${path}\n`);
  }
  await comment(project, markdown, report);

  // These lines name the repository's files and branches, which the runner must not take for its own commands.
  const fence = randomUUID();
  if (problems.length > 0) print(`::stop-commands::${fence}`, ...problems.map(printable), `::${fence}::`);
  exitWith(problems.length + failedCases.length > 0 || findings.some(({ severity }) => severity === 'error'));
}
