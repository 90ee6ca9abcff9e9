/** Hands each keyword to one offer at most, and none that the project already has a use for. */
import { groupBy } from '../collections';
import { route } from '../matcher/match';
import { promptOf } from '../matcher/witness';
import { testsPathOf } from '../project/misnamed';
import type { Project } from '../project/project';
import { readCases } from '../routing-tests/cases';
import { fold } from '../text/fold';
import type { Table } from '../triggers/table';
import { WordIndex } from '../words/word-index';
import { wordKey } from '../words/word-key';
import { gistOf } from './common-words';
import type { Offer } from './offers';

const MOST_KEYWORDS = 10;

/** The keywords that would take over a test case which expects silence or a built-in trigger. */
function keysInCases(project: Project, table: Table, offers: readonly Offer[]): Set<string> {
  const file = project.files.get(testsPathOf(project));
  const index = new WordIndex<true>();
  for (const { names, phrases, fallbacks } of offers)
    index.add([names, phrases, ...fallbacks].flat().map(wordKey), true);
  return new Set(
    (file ? readCases(file).cases : [])
      .filter(({ prompt, expected }) => {
        if (expected.type !== 'command') return false;
        return expected.command === null || route(table, prompt)?.layer === 'default';
      })
      .flatMap(({ prompt }) => [...index.find(fold(prompt).lower).keys()]),
  );
}

export function claimKeywords(
  project: Project,
  table: Table,
  offers: readonly Offer[],
  isSafe: (offer: Offer, keyword: string) => boolean,
): Map<Offer, string[]> {
  const claimed = new Map<Offer, string[]>(offers.map((offer) => [offer, []]));
  const inCases = keysInCases(project, table, offers);
  const owners = new Map<string, Offer | undefined>(
    table.rows.flatMap(({ trigger }) => trigger.keywords.map((keyword) => [gistOf(keyword), undefined])),
  );

  function claim(offer: Offer, keyword: string): void {
    const [own, key, gist] = [claimed.get(offer)!, wordKey(keyword), gistOf(keyword)];
    if (owners.has(gist) && owners.get(gist) !== offer) return;
    if (inCases.has(key) || own.map(wordKey).includes(key) || !isSafe(offer, keyword)) return;
    if (own.length === MOST_KEYWORDS && !offer.shipped) return;
    if (route(table, promptOf([keyword]))?.layer === 'project') return;
    owners.set(gist, offer);
    own.push(keyword);
  }

  // The project's own go first, so that what a machine has installed changes nothing for them.
  const byOrigin = groupBy(offers, ({ origin }) => origin);
  for (const origin of ['project', 'plugin', 'user'] as const) {
    const group = byOrigin.get(origin) ?? [];
    for (const offer of group) for (const name of offer.names) claim(offer, name);

    // A phrase that two of them quote tells neither from the other.
    const wishes = group.flatMap((offer) =>
      offer.phrases.filter((phrase) => isSafe(offer, phrase)).map((phrase) => ({ offer, phrase })),
    );
    for (const same of groupBy(wishes, ({ phrase }) => gistOf(phrase)).values())
      for (const { offer, phrase } of same)
        if (owners.get(gistOf(phrase)) === offer || same.every((other) => other.offer === offer))
          claim(offer, phrase);

    for (const offer of group)
      for (const keywords of offer.fallbacks)
        if (claimed.get(offer)!.length === 0) for (const keyword of keywords) claim(offer, keyword);
  }
  return claimed;
}
