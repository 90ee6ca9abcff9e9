import { t } from '@vscode/l10n';
import type { CodeLens, CodeLensParams, Command } from 'vscode-languageserver';
import { describeCounts } from '../../core/stats/outline';
import { followedOf } from '../../core/stats/tally';
import { locateField } from '../../core/tables/locate';
import { standingWithHook } from '../hook-standing';
import { ClientCommands, type IgnoredParams, type TestPromptArgument } from '../protocol';
import type { Session } from '../session';
import type { Standing } from '../standing';
import { rowsOf } from '../trigger-at';
import type { Counts } from './stats';

/** Lenses are filled in only as they scroll into view: a table can have thousands. */
interface LensData {
  readonly uri: string;
  /** Among the triggers of the file, by rank. */
  readonly index: number;
  readonly shows: 'rank' | 'test';
}

export function codeLenses(
  { workspace, clientCommands }: Session,
  { textDocument: { uri } }: CodeLensParams,
  counts?: Counts,
): CodeLens[] {
  const source = workspace.sourceAt(uri);
  if (!source) return [];
  const { snapshot, file } = source;
  const kinds: LensData['shows'][] = clientCommands ? ['rank', 'test'] : ['rank'];
  return rowsOf(source).rows.flatMap(({ trigger }, index): CodeLens[] => {
    const { start } = locateField(snapshot.project, trigger)!.span;
    const range = snapshot.rangeOf(file.path, { start, end: start });
    const lenses = kinds.map((shows) => ({ range, data: { uri, index, shows } satisfies LensData }));
    const own = counts?.get(trigger.command.trim());
    if (!own) return lenses;
    const command: Command = {
      title: describeCounts(own.suggested, followedOf(own)),
      command: clientCommands ? ClientCommands.showIgnored : '',
      arguments: [{ uri: snapshot.uri, command: own.command } satisfies IgnoredParams],
    };
    return [...lenses, { range, command }];
  });
}

function rankTitle({ state, note }: Standing, rank: number, count: number): string {
  switch (state) {
    case 'outgoing':
      return note!.split('\n')[0]!;
    case 'invalid':
      return t('Skipped as invalid');
    case 'overridden':
      return t('Overridden by a higher layer');
    case 'unreachable':
      return t('Rank {0} of {1}, but never wins', rank, count);
    default:
      return t('Rank {0} of {1}', rank, count);
  }
}

function commandFor({ workspace }: Session, { uri, index, shows }: LensData): Command | undefined {
  const source = workspace.sourceAt(uri);
  if (!source) return undefined;
  const { project, table, rows } = rowsOf(source);
  const row = rows[index];
  if (!row) return undefined;
  const standing = standingWithHook(project, table, row);
  if (shows === 'rank') return { title: rankTitle(standing, row.rank + 1, table.rows.length), command: '' };
  const argument: TestPromptArgument = { prompt: standing.example ?? '', uri };
  return { title: t('Test'), command: ClientCommands.testPrompt, arguments: [argument] };
}

/** A lens can outlive its trigger by a moment. It is then left blank. */
export function resolveLens(session: Session, lens: CodeLens): CodeLens {
  if (lens.command) return lens;
  return { ...lens, command: commandFor(session, lens.data as LensData) ?? { title: '', command: '' } };
}
