/**
 * In pasted text a word counts only where it starts as the table spells it. A plain search finds those places
 * a thousand times faster than a look at every word.
 */
import { groupBy, memoize } from '../collections';
import type { Span } from '../text/span';
import { MOST_PLACES } from './place';
import { forEachStart, runEnd } from './script';
import type { Spelling } from './trie';
import type { Report, Walk } from './walk';

interface Anchor {
  /** What every regular form of the first word starts with. */
  readonly lead: string;
  /** The same of the next word or syllable, which must follow closely. */
  readonly sequel: string;
}

/** Room for an inflection or a particle, and for spaces. */
const MOST_BETWEEN = 12;
/** With more leads, a search for each costs more than a look at every word. */
const MOST_SEARCHES = 300;
/** With more anchors on one lead, trying each costs more than a walk. */
const MOST_TRIED = 8;

function stemAt(text: string, start: number): string {
  const word = text.slice(start, Math.max(start + 1, runEnd(text, start, 'spaced')));
  return word.length > 3 ? word.replace(/[ey]$/, '') : word;
}

function anchorOf({ text }: Spelling): Anchor {
  const end = Math.max(1, runEnd(text, 0, 'spaced'));
  return {
    lead: stemAt(text, 0),
    sequel: stemAt(text, text[end] === ' ' ? end + 1 : end),
  };
}

const anchorsOf = memoize((spellings: readonly Spelling[]) => {
  const anchors = new Map(spellings.map((spelling) => [spelling, anchorOf(spelling)]));
  const byLead = groupBy(anchors.values(), ({ lead }) => lead);
  return { anchors, byLead, heads: new Set([...byLead.keys()].map((lead) => lead.slice(0, 3))) };
});

export function findPasted(
  text: string,
  pasted: Span,
  spellings: readonly Spelling[],
  walkWith: (report: Report) => Walk,
  report: Report,
): void {
  const { anchors, byLead, heads } = anchorsOf(spellings);
  const startsOf = new Map<Anchor, Set<number>>();
  const hasSequel = ({ lead, sequel }: Anchor, start: number): boolean =>
    text.slice(start + lead.length, start + lead.length + MOST_BETWEEN + sequel.length).includes(sequel);
  let searched: string | undefined;
  let unfilled = 0;

  const walk = walkWith((spelling, place) => {
    const anchor = anchors.get(spelling)!;
    const { lead } = anchor;
    const starts = startsOf.get(anchor) ?? new Set();
    const isLed = searched === undefined ? text.startsWith(lead, place.start) : lead === searched;
    if (!isLed || starts.size === MOST_PLACES || !hasSequel(anchor, place.start)) return;
    report(spelling, place);
    startsOf.set(anchor, starts.add(place.start));
    if (starts.size === MOST_PLACES) unfilled--;
  });

  if (byLead.size > MOST_SEARCHES) {
    return forEachStart(text, pasted, (offset) => {
      if ([1, 2, 3].some((length) => heads.has(text.slice(offset, offset + length)))) walk.from(offset);
    });
  }
  for (const [lead, group] of byLead) {
    [searched, unfilled] = [lead, group.length];
    let offset = pasted.start - 1;
    const mayStand = (anchor: Anchor): boolean => hasSequel(anchor, offset);
    while (unfilled > 0 && (offset = text.indexOf(lead, offset + 1)) >= 0 && offset < pasted.end)
      if (group.length > MOST_TRIED || group.some(mayStand)) walk.from(offset);
  }
}
