import { t } from '@vscode/l10n';
import { UserError } from '../../core/errors';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { compileOutline, type Compilation } from '../../core/review/compile-outline';
import { reviewOutline } from '../../core/review/diff/outline';
import { firstFew, renderMarkdown } from '../../core/review/outline';
import { replayOutline } from '../../core/review/replay/outline';
import { quoteAll } from '../../core/text/display';
import { PLAIN } from '../../core/text/inline';
import { compileProject } from '../../host/review/compile';
import { reviewChanges } from '../../host/review/diff';
import { replayPrompts } from '../../host/review/replay';
import { listBranches } from '../../host/review/revisions';
import type { CompileParams, CompileResult, DiffParams, MarkdownReport, ProjectParams } from '../protocol';
import type { Session } from '../session';
import type { Snapshot } from '../workspace/snapshot';
import { readAgain, requireProject } from './projects';

const MOST_LINES = 5;

/** A repository's own config can make git run any program. */
function requireTrustedProject(session: Session, params: ProjectParams): Snapshot {
  if (!session.workspace.trusted) throw new UserError(t('This runs git, so it needs a trusted workspace.'));
  return requireProject(session, params);
}

export function branches(session: Session, params: ProjectParams): string[] {
  return listBranches(requireTrustedProject(session, params).root);
}

export function diff(session: Session, params: DiffParams): MarkdownReport {
  const { root, project } = requireTrustedProject(session, params);
  const review = reviewChanges(root, { base: params.base, sinceFork: true, open: project });
  return { markdown: renderMarkdown(reviewOutline(review)) };
}

export async function replay(session: Session, params: ProjectParams): Promise<MarkdownReport> {
  const { root, project } = requireProject(session, params);
  return { markdown: renderMarkdown(replayOutline(await replayPrompts(root, { open: project }))) };
}

/** One line for a notification, which shows no line breaks. */
function headline({ summary, risks = [], removed = [], kept, warnings }: Compilation): string {
  const parts = [
    removed.length > 0 && t('Removed: {0}.', removed.length),
    risks.length > 0 && t('Risks: {0}.', risks.length),
    kept.length > 0 && t('Some entries are kept without a source.'),
    warnings.length > 0 && t('Some ids clash.'),
  ];
  return [summary, ...parts.filter(Boolean)].join(' ');
}

/** What the user is asked about, as a dialog shows it. */
function detailOf({ outcome, handEdits = [], risks = [], prunable }: Compilation): string {
  const exposed = risks.filter((risk) => risk.exposesSensitive).map((risk) => risk.describe(PLAIN));
  const lines =
    outcome === 'needs-force' ? handEdits : outcome === 'needs-consent' ? exposed : [quoteAll(prunable, 20)];
  return firstFew(lines, MOST_LINES, String).join('\n\n');
}

export async function compile(session: Session, params: CompileParams): Promise<CompileResult> {
  const snapshot = requireProject(session, params);
  const { force, prune, consent } = params;
  const withoutGit = !session.workspace.trusted;
  const compilation = await compileProject(snapshot.root, { force, prune, askFirst: !consent, withoutGit });
  readAgain(session, snapshot);
  const message = headline(compilation);
  return {
    outcome: compilation.outcome as CompileResult['outcome'],
    message,
    needsAttention: message !== compilation.summary,
    detail: detailOf(compilation),
    markdown: renderMarkdown(compileOutline(compilation)),
    prunable: compilation.prunable.length > 0,
    uri: snapshot.uriOf(PROJECT_TABLE),
  };
}
