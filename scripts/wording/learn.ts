import { createJudge } from '../../core/mention/judge';
import { EMPTY_SLOT, EVERYDAY, probe, stemOf, STEPS_PER_UNIT, ZERO } from '../../core/mention/wording/model';
import type { Example } from './corpus';
import { fit, type Row } from './regression';
import { everydayWords } from './vocabulary';

/** The hook carries the table, so only the weightiest features are kept. */
const MOST_FEATURES = 24_000;
const SLOTS_PER_ENTRY = 1.4;
/** The forms that the manual and the tests show must come out right, and the paired prompts are the most like real ones. */
const SOURCE_WEIGHTS: Partial<Record<string, number>> = { pinned: 4, 'paired-en': 1.5, 'paired-ko': 1.5 };
/** Added to the log odds. A missed request costs more than a needless suggestion, above all for a coined name. */
const LEANINGS = {
  'en everyday': 0.1,
  'en coined': 1,
  'ko everyday': -0.1,
  'ko coined': 1,
  'ja everyday': 0.6,
  'ja coined': 0.9,
  'zh everyday': 0.4,
  'zh coined': 0.9,
};

/** The features that the judge asks about. It asks about none where structure or a rule decides. */
function rowOf({ prompt, keyword, isRequest, source }: Example, everyday: ReadonlySet<string>): Row {
  const features: string[] = [];
  createJudge(prompt, {
    weightOf: (feature) => Math.min(0, features.push(feature)),
    isEveryday: (word) => everyday.has(stemOf(word)),
  }).read(keyword, false);
  return { features, isRequest, weight: SOURCE_WEIGHTS[source] ?? 1 };
}

/** In the rare case that two entries cannot be told apart, the earlier one stays. */
function pack(entries: readonly (readonly [string, number])[]): string {
  const slots = Array<string>(2 * Math.ceil(entries.length * SLOTS_PER_ENTRY)).fill(EMPTY_SLOT);
  for (const [name, value] of entries) {
    const [offset, check] = probe(slots, name);
    if (slots[offset] === EMPTY_SLOT) slots.splice(offset, 2, check, String.fromCharCode(value));
  }
  return slots.join('');
}

function valueOf(weight: number): number {
  const limit = EVERYDAY - ZERO - 1;
  return ZERO + Math.max(-limit, Math.min(limit, Math.round(weight * STEPS_PER_UNIT)));
}

const byWeight = (weights: Map<string, number>): [string, number][] =>
  [...weights].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));

/** Gives the table that `modelOf` reads. */
export function learn(examples: readonly Example[]): string {
  const everyday = everydayWords(examples);
  const rows = examples
    .map((example) => rowOf(example, everyday))
    .filter(({ features }) => features.length > 0);
  const kept = new Set(
    byWeight(fit(rows))
      .slice(0, MOST_FEATURES)
      .map(([name]) => name),
  );
  const weights = fit(rows, (name) => kept.has(name));
  for (const [name, leaning] of Object.entries(LEANINGS))
    weights.set(name, (weights.get(name) ?? 0) + leaning);
  const features = byWeight(weights).map(([name, weight]) => [name, valueOf(weight)] as const);
  return pack([
    ...features.filter(([, value]) => value !== ZERO),
    ...[...everyday].map((word) => [word, EVERYDAY] as const),
  ]);
}
