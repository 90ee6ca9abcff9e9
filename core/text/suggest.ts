import distance from 'leven';

const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');

/** The known name that `typed` is most likely a slip for. */
export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  const wanted = bare(typed);
  let best: string | undefined;
  let bestDistance = (wanted.length < 4 ? 1 : Math.max(2, Math.floor(wanted.length / 4))) + 1;
  for (const name of known) {
    const candidate = bare(name);
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const edits = distance(wanted, candidate);
    if (edits < bestDistance) [best, bestDistance] = [name, edits];
  }
  return best;
}
