import { setTimeout } from 'node:timers/promises';
import type { CodeLensParams } from 'vscode-languageserver';
import { memoize } from '../../core/collections';
import { renderMarkdown } from '../../core/review/outline';
import { promptLine, statsOutline } from '../../core/stats/outline';
import { triggerStats } from '../../core/stats/stats';
import type { Suggestions } from '../../core/stats/tally';
import { countSuggestions, type Counted } from '../../host/stats';
import { aloud } from '../failures';
import type { IgnoredParams, IgnoredPrompt, MarkdownReport, ProjectParams } from '../protocol';
import { refreshLenses, type Session } from '../session';
import { rowsOf } from '../trigger-at';
import type { Snapshot } from '../workspace/snapshot';
import { requireProject } from './projects';

/** By command. */
export type Counts = ReadonlyMap<string, Suggestions>;

const FRESH_MS = 30_000;
/** Transcripts that take long to read are read seldom. */
const REST_FACTOR = 50;
const FIRST_WAIT_MS = 200;

/** By the project's root. */
const cacheOf = memoize<Session, Map<string, { counts?: Counts; freshUntil: number }>>(() => new Map());

async function count(session: Session, { root, project }: Snapshot): Promise<Counted> {
  const cache = cacheOf(session);
  const [old, start] = [cache.get(root)?.counts, Date.now()];
  cache.set(root, { counts: old, freshUntil: Infinity });
  const counted = await countSuggestions(root, project);
  const counts = counted.tally.suggestions;
  cache.set(root, {
    counts,
    freshUntil: Date.now() + Math.max(FRESH_MS, REST_FACTOR * (Date.now() - start)),
  });
  if (counts.size > 0 || old?.size) refreshLenses(session);
  return counted;
}

/** The latest that are known. Old ones are read again meanwhile, and the lenses are then refreshed. */
async function countsFor(session: Session, snapshot: Snapshot): Promise<Counts | undefined> {
  const known = cacheOf(session).get(snapshot.root);
  if (!known || known.freshUntil < Date.now()) {
    const counting = aloud(session.connection, () => count(session, snapshot)).catch(() => undefined);
    if (!known) await Promise.race([counting, setTimeout(FIRST_WAIT_MS)]);
  }
  return cacheOf(session).get(snapshot.root)?.counts;
}

/** Transcripts are read only once a file with triggers is open. */
export function countsForLenses(
  session: Session,
  { textDocument }: CodeLensParams,
): Promise<Counts | undefined> | undefined {
  const source = session.workspace.sourceAt(textDocument.uri);
  return source && rowsOf(source).rows.length > 0 ? countsFor(session, source.snapshot) : undefined;
}

export async function stats(session: Session, params: ProjectParams): Promise<MarkdownReport> {
  const counted = await count(session, requireProject(session, params));
  return { markdown: renderMarkdown(statsOutline(counted.stats())) };
}

export async function ignoredPrompts(session: Session, params: IgnoredParams): Promise<IgnoredPrompt[]> {
  const snapshot = requireProject(session, params);
  const counts = (await countsFor(session, snapshot))?.get(params.command);
  const prompts = counts ? triggerStats(snapshot.project, counts).ignored : [];
  return prompts.map((prompt) => ({ prompt, label: promptLine(prompt) }));
}
