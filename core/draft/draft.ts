/** Drafts triggers and their test cases from what can be run. */
import { t } from '@vscode/l10n';
import { refuseFaults } from '../compile/faults';
import { withAddedEntries } from '../compile/table-text';
import { FileError, UserError } from '../errors';
import { route } from '../matcher/match';
import { promptOf, promptsFor } from '../matcher/witness';
import { PERSONAL_TABLE, PROJECT_TABLE } from '../project/file-kind';
import { testsPathOf } from '../project/misnamed';
import { createProject, withFiles, type Project } from '../project/project';
import { withAddedCases, type NewCase } from '../routing-tests/append';
import { isCalled } from '../skills/skill';
import { compiledTable } from '../tables/tables';
import { quote } from '../text/display';
import type { Row, Table } from '../triggers/table';
import { wordKey } from '../words/word-key';
import { claimKeywords } from './claims';
import { isFunctionWord, namesAction } from './common-words';
import { entryOf, isGuarded, isSafeKeyword, type Entry } from './entry';
import { canonicalCommand, offersIn, type Offer } from './offers';
import { ranked } from './rank';

interface Drafted {
  readonly offer: Offer;
  readonly entry: Entry;
  readonly cases: readonly NewCase[];
}

/** Why an offer is drafted only when it is asked for by name. */
export type Reservation = 'typed-only' | 'deprecated' | 'personal' | 'installed';

export interface Draft {
  readonly drafted: readonly Drafted[];
  readonly leftOut: readonly { readonly command: string; readonly reason: Reservation | 'no-keyword' }[];
  /** How many already have a trigger. */
  readonly covered: number;
}

export interface Choice {
  /** Commands and plugins. Without any, all that has no reservation. */
  readonly names?: readonly string[];
  /** Also what has a reservation. */
  readonly everything?: boolean;
  /** Leave out installed plugins. */
  readonly ownOnly?: boolean;
}

export function reservationOf(
  { origin, runnable, shipped }: Offer,
  ownOnly = false,
): Reservation | undefined {
  if (origin === 'user') return 'personal';
  if (origin === 'plugin' && ownOnly) return 'installed';
  if (shipped) return undefined;
  if (/^\W*deprecated\b/i.test(runnable!.fields.description)) return 'deprecated';
  return runnable!.modelMayCall ? undefined : 'typed-only';
}

function offersNamed(offers: readonly Offer[], name: string): Offer[] {
  const exact = offers.filter(({ command, plugin }) => command === name || plugin === name);
  const named =
    exact.length > 0 ? exact : offers.filter(({ runnable }) => runnable && isCalled(runnable, name));
  if (named.length === 0) throw new UserError(t('There is no command, skill or plugin {0}.', quote(name)));
  return named;
}

/** What the whole team has, which is also what `test` runs on. */
function teamTable(project: Project): Table {
  const shared = [...project.files.values()].filter(({ path }) => path !== PERSONAL_TABLE);
  return compiledTable(createProject(shared, project));
}

function withEntries(project: Project, entries: readonly Entry[]): Project {
  return withFiles(project, [
    { path: PROJECT_TABLE, kind: 'table', text: withAddedEntries(project, entries) },
  ]);
}

/** Requests through one keyword, those that a person might type first. */
function* requestsFor({ trigger }: Row, index: number): Generator<string> {
  const keyword = trigger.keywords[index]!;
  const guards = [...trigger.hints.slice(0, 1), ...trigger.required];
  const words = keyword.split(' ');
  const isRequest = words.length > 1 && (namesAction(keyword) || words.some(isFunctionWord));
  if (!isRequest && !/[^ -~]/.test(keyword))
    yield promptOf([`${trigger.topic ? 'help me with' : 'run'} ${keyword}`, ...guards]);
  yield* promptsFor(trigger, index);
}

/** The matcher has the last word: a keyword stays only if some request through it reaches its trigger. */
function proven(table: Table, row: Row, offer: Offer, entry: Entry): Drafted[] {
  const requests = entry.keywords.map((keyword, index) => {
    const rival = route(table, promptOf([keyword]));
    if (rival && rival.rank < row.rank) return undefined;
    return [...requestsFor(row, index)].find((prompt) => route(table, prompt) === row);
  });
  const keywords = entry.keywords.filter((_, index) => requests[index] !== undefined);
  if (keywords.length === 0) return [];
  const cases: NewCase[] = [{ prompt: requests.findLast(Boolean)!, expect: entry.command }];
  const bare = promptOf([keywords[0]!]);
  if (isGuarded(entry) && !route(table, bare)) cases.push({ prompt: bare, expect: null });
  return [{ offer, entry: { ...entry, keywords }, cases }];
}

export function draftTriggers(project: Project, { names = [], everything, ownOnly }: Choice = {}): Draft {
  const table = teamTable(project);
  if (table.fault) refuseFaults(t('Nothing was drafted. Mend this first:'), [table.fault]);
  const offers = offersIn(project);
  const named = new Set(names.flatMap((name) => offersNamed(offers, name)));
  const isWanted = (offer: Offer): boolean => names.length === 0 || named.has(offer);

  const layers = new Map(
    table.rows.toReversed().map(({ trigger, layer }) => [canonicalCommand(project, trigger.command), layer]),
  );
  const open = offers.filter(({ command, shipped }) => {
    const layer = layers.get(canonicalCommand(project, command));
    return layer === undefined || (layer === 'default' && shipped !== undefined);
  });
  // Over all of them, so that a trigger's keywords do not depend on which others are chosen.
  const keywords = claimKeywords(project, table, open, (offer, keyword) =>
    isSafeKeyword(table, offer, keyword),
  );

  const reservation = (offer: Offer): Reservation | undefined =>
    everything || (named.has(offer) && !names.includes(offer.plugin!))
      ? undefined
      : reservationOf(offer, ownOnly);
  const chosen = open.filter(
    (offer) => isWanted(offer) && !reservation(offer) && keywords.get(offer)!.length > 0,
  );
  const existing = table.rows.filter(({ layer }) => layer === 'project').map(({ trigger }) => trigger);
  const entries = ranked(
    chosen.map((offer) => entryOf(table, offer, keywords.get(offer)!)),
    existing,
  );

  const after = teamTable(withEntries(project, entries));
  const drafted = chosen.flatMap((offer, index) => {
    const entry = entries[index]!;
    return proven(after, after.keywords.get(wordKey(entry.keywords[0]!))[0]!, offer, entry);
  });
  const done = new Set(drafted.map(({ offer }) => offer));
  const wanted = open.filter(isWanted);
  return {
    drafted,
    leftOut: wanted
      .filter((offer) => !done.has(offer))
      .map((offer) => ({ command: offer.command, reason: reservation(offer) ?? 'no-keyword' })),
    covered: offers.filter(isWanted).length - wanted.length,
  };
}

/** The project with the triggers at the end of its table, and their cases at the end of its tests. */
export function withDraft(project: Project, { drafted }: Draft): Project {
  const changed = withEntries(
    project,
    drafted.map(({ entry }) => entry),
  );
  if (drafted.length === 0) return project.files.has(PROJECT_TABLE) ? project : changed;
  const path = testsPathOf(project);
  const tests = project.files.get(path);
  if (tests?.unreadable) throw new FileError(path, tests.unreadable);
  const text = withAddedCases(
    tests?.text ?? '',
    drafted.flatMap(({ cases }) => cases),
  );
  return withFiles(changed, [{ path, kind: 'tests', text }]);
}
