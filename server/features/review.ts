import { t } from '@vscode/l10n';
import { UserError } from '../../core/errors';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { reviewOutline } from '../../core/review/diff/outline';
import { renderMarkdown } from '../../core/review/outline';
import { replayOutline } from '../../core/review/replay/outline';
import { compileProject } from '../../host/review/compile';
import { reviewChanges } from '../../host/review/diff';
import { replayPrompts } from '../../host/review/replay';
import { listBranches } from '../../host/review/revisions';
import type { CompileParams, CompileResult, DiffParams, MarkdownReport, ProjectParams } from '../protocol';
import type { Session } from '../session';
import type { Snapshot } from '../workspace/snapshot';
import { readAgain, requireProject } from './projects';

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
  return {
    markdown: renderMarkdown(reviewOutline(reviewChanges(root, { base: params.base, open: project }))),
  };
}

export async function replay(session: Session, params: ProjectParams): Promise<MarkdownReport> {
  const { root, project } = requireProject(session, params);
  return { markdown: renderMarkdown(replayOutline(await replayPrompts(root, { open: project }))) };
}

export async function compile(session: Session, params: CompileParams): Promise<CompileResult> {
  const snapshot = requireProject(session, params);
  const { outcome, summary, handEdits = [] } = await compileProject(snapshot.root, { force: params.force });
  readAgain(session, snapshot);
  return {
    outcome: outcome === 'stale' || outcome === 'needs-consent' ? 'unchanged' : outcome,
    message: [summary, ...handEdits].join('\n'),
    uri: snapshot.uriOf(PROJECT_TABLE),
  };
}
