import { t } from '@vscode/l10n';
import { draftTriggers, reservationOf } from '../../core/draft/draft';
import { describeGuard, describeReason, draftTitle, type DraftResult } from '../../core/draft/outline';
import { PROJECT_TABLE } from '../../core/project/file-kind';
import { wordList } from '../../core/review/phrases';
import { PLAIN } from '../../core/text/inline';
import { draftInto, startTable } from '../../host/draft';
import type { DraftChoices, DraftOutcome, DraftParams, ProjectParams } from '../protocol';
import type { Session } from '../session';
import type { Snapshot } from '../workspace/snapshot';
import { readAgain, requireProject } from './projects';

function outcomeOf(session: Session, snapshot: Snapshot, result?: DraftResult): DraftOutcome {
  readAgain(session, snapshot);
  return {
    uri: snapshot.uriOf(PROJECT_TABLE),
    message: result && draftTitle(result),
    hasMore: result?.leftOut.some(({ reason }) => reason !== 'no-keyword') ?? false,
  };
}

export async function createTable(session: Session, params: ProjectParams): Promise<DraftOutcome> {
  const snapshot = requireProject(session, params);
  return outcomeOf(session, snapshot, await startTable(snapshot.root, !session.workspace.trusted));
}

export function draftChoices(session: Session, params: ProjectParams): DraftChoices {
  const draft = draftTriggers(requireProject(session, params).project, { everything: true });
  return {
    message: draftTitle({ ...draft, written: [], notes: [] }),
    choices: draft.drafted.map(({ offer, entry }) => {
      const reservation = reservationOf(offer);
      return {
        command: entry.command,
        group: offer.plugin ?? (offer.origin === 'user' ? t('Personal') : t('Project')),
        keywords: wordList(entry.keywords, PLAIN),
        note: reservation ? describeReason(reservation) : describeGuard(entry, PLAIN).join(' '),
        picked: reservation === undefined,
      };
    }),
  };
}

export async function addDraft(session: Session, params: DraftParams): Promise<DraftOutcome> {
  const snapshot = requireProject(session, params);
  const request = { names: params.commands, withoutGit: !session.workspace.trusted };
  return outcomeOf(session, snapshot, await draftInto(snapshot.root, request));
}
