/** Logistic regression over sparse features, by AdaGrad with dropout. */

export interface Row {
  readonly features: readonly string[];
  readonly fires: boolean;
  /** How much it counts beside other rows. */
  readonly weight: number;
}

const PASSES = 20;
const RATE = 0.06;
/** The share of a row's features that each step hides, so that no verdict rests on one of them. */
const DROPOUT = 0.4;
const FEWEST_ROWS = 2;

/** A linear congruential generator, so that each run gives the same weights. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function countUses(rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { features } of rows)
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return counts;
}

/** Gives the weight of each feature that `keeps` lets in. */
export function fit(
  rows: readonly Row[],
  keeps: (feature: string) => boolean = () => true,
): Map<string, number> {
  const counts = countUses(rows);
  const names = [...counts.keys()].filter((name) => counts.get(name)! >= FEWEST_ROWS && keeps(name));
  const ids = new Map(names.map((name, id) => [name, id]));
  const numbered = rows.map((row) => ({
    ...row,
    ids: row.features.flatMap((name) => ids.get(name) ?? []),
    order: 0,
  }));

  const random = seededRandom();
  const weights = new Float64Array(names.length);
  const squares = new Float64Array(names.length).fill(1);
  const average = new Float64Array(names.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const row of numbered) row.order = random();
    for (const row of numbered.sort((a, b) => a.order - b.order)) {
      const shown = row.ids.filter(() => random() >= DROPOUT);
      const score = shown.reduce((sum, id) => sum + weights[id]!, 0) / (1 - DROPOUT);
      const error = (1 / (1 + Math.exp(-score)) - Number(row.fires)) * row.weight;
      for (const id of shown) weights[id]! -= (RATE * error) / Math.sqrt((squares[id]! += error * error));
    }
    // The mean of the later passes is steadier than the last.
    if (pass >= PASSES / 2) weights.forEach((weight, id) => (average[id]! += weight / (PASSES / 2)));
  }
  return new Map(names.map((name, id) => [name, average[id]!]));
}
