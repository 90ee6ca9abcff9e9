/** One drafted trigger: its guard, and whether its keywords are subjects or orders. */
import { route } from '../matcher/match';
import { promptOf } from '../matcher/witness';
import { PROJECT_TABLE } from '../project/file-kind';
import { tableOfOne } from '../tables/rivalry';
import { looksRisky } from '../triggers/command';
import type { Table } from '../triggers/table';
import { isValid, readTrigger, type Trigger } from '../triggers/trigger';
import { isParticular, isTooCommon, KOREAN_REQUEST, namesAction, wordsOf } from './common-words';
import type { Offer } from './offers';

/** As it is written to the table. */
export interface Entry {
  readonly keywords: readonly string[];
  readonly command: string;
  readonly description?: string;
  readonly context_hints?: readonly string[];
  readonly context_required?: readonly string[];
  readonly priority?: number;
  readonly topic?: true;
  readonly exact?: true;
}

/** A request for something risky says where it is to happen, or that it is meant. */
const GUARD_HINTS = ['go ahead', 'confirm', 'staging', 'production', 'prod', '승인', '스테이징', '운영'];

/** A harmless name may hide what its description admits. */
const IRREVERSIBLE =
  /\b(?:cannot|can['’]t) be undone|\bpermanently (?:delet|remov|eras)|되돌릴 수 없(?:다|습|음)|영구(?:적으로|히)? ?삭제/i;

/** As a topic, it would fire wherever it is said in passing. */
const ONE_PLAIN_WORD = /^[a-z]+$/;

const unlessEmpty = (words: readonly string[] = []): readonly string[] | undefined =>
  words.length > 0 ? words : undefined;

const asTrigger = (entry: Entry): Trigger => readTrigger(entry, PROJECT_TABLE, []);

export function isGuarded({ context_hints, context_required }: Entry): boolean {
  return context_hints !== undefined || context_required !== undefined;
}

export function entryOf(
  table: Table,
  { command, runnable, shipped }: Offer,
  keywords: readonly string[],
): Entry {
  const isRisky =
    table.isSensitive(command) ||
    [command, ...keywords].some(looksRisky) ||
    IRREVERSIBLE.test(runnable?.fields.description ?? '');
  const needsGuard = isRisky && !shipped?.hints.length && !shipped?.required.length;
  const isSubject =
    runnable?.kind === 'skill' &&
    !isRisky &&
    wordsOf(runnable.name).length > 1 &&
    !namesAction(runnable.name) &&
    keywords.every(
      (keyword) => isParticular(keyword) && !ONE_PLAIN_WORD.test(keyword) && !KOREAN_REQUEST.test(keyword),
    );
  return {
    keywords,
    command,
    description: shipped?.description || undefined,
    context_hints: unlessEmpty(
      needsGuard
        ? GUARD_HINTS.filter((hint) => keywords.every((keyword) => !keyword.toLowerCase().includes(hint)))
        : shipped?.hints,
    ),
    context_required: unlessEmpty(shipped?.required),
    topic: (shipped ? shipped.topic : isSubject) || undefined,
    exact: shipped?.exact || undefined,
  };
}

/** A common word is safe only behind a guard, and no keyword may satisfy its own guard. */
export function isSafeKeyword(table: Table, offer: Offer, keyword: string): boolean {
  const entry = entryOf(table, offer, [keyword]);
  const trigger = asTrigger(entry);
  if (!isValid(trigger)) return false;
  if (keyword.startsWith('/')) return true;
  if (!isGuarded(entry)) return !isTooCommon(keyword);
  const isChosen = offer.shipped !== undefined || looksRisky(keyword) || !isTooCommon(keyword);
  return isChosen && !route(tableOfOne(trigger), promptOf([keyword]));
}
