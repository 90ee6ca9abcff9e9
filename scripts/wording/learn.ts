import { createJudge } from '../../core/mention/judge';
import { stemOf } from '../../core/mention/wording/model';
import type { Example } from './corpus';
import { pack } from './pack';
import { countUses, fit, type Row } from './regression';
import { everydayWords } from './vocabulary';

/** The hook carries the table, so only the features that matter most are kept. */
const MOST_FEATURES = 14_000;
const MOST_TOPIC_FEATURES = 3_000;
/** The forms that the manual and the tests show must come out right, and the paired prompts are the most like real ones. */
const SOURCE_WEIGHTS: Partial<Record<string, number>> = { pinned: 8, 'paired-en': 8, 'paired-ko': 8 };
/** For a topic, only refusals and what looks like one have much to teach. */
const TOPIC_SOURCE_WEIGHTS: Partial<Record<string, number>> = { refusals: 5, 'near-refusals': 5, pinned: 5 };
/** Some of the other files' mentions are refusals too, so they are weak evidence that a topic fires. */
const OTHER_MENTION = 0.3;
/** Added to the log odds. A missed request costs more than a needless suggestion, above all for a coined name. */
const LEANINGS = {
  'en everyday': 0.4,
  'en coined': 1,
  'ko everyday': -0.1,
  'ko coined': 1,
  'ja everyday': 0.6,
  'ja coined': 0.9,
  'zh everyday': 0.4,
  'zh coined': 0.9,
  'topic en everyday': 0.5,
  'topic en coined': 0.5,
  'topic ko everyday': 0.5,
  'topic ko coined': 0.5,
};

/** The features that the judge asks about. It asks about none where structure or a rule decides. */
function rowOf(example: Example, topic: boolean, everyday: ReadonlySet<string>): Row {
  const { prompt, keyword, isRequest, source } = example;
  const features: string[] = [];
  createJudge(prompt, {
    weightOf: (feature) => Math.min(0, features.push(feature)),
    isEveryday: (word) => everyday.has(stemOf(word)),
  }).read(keyword, topic);
  if (!topic) return { features, fires: isRequest, weight: SOURCE_WEIGHTS[source] ?? 1 };
  const refuses = !isRequest && source === 'refusals';
  return {
    features,
    fires: !refuses,
    weight: TOPIC_SOURCE_WEIGHTS[source] ?? (isRequest ? 1 : OTHER_MENTION),
  };
}

function fitWithin(mostFeatures: number, allRows: readonly Row[]): Map<string, number> {
  const rows = allRows.filter(({ features }) => features.length > 0);
  const uses = countUses(rows);
  const ranked = [...fit(rows)]
    .map(([name, weight]) => ({ name, importance: Math.abs(weight) * Math.sqrt(Math.sqrt(uses.get(name)!)) }))
    .sort((a, b) => b.importance - a.importance);
  const kept = new Set(ranked.slice(0, mostFeatures).map(({ name }) => name));
  return fit(rows, (name) => kept.has(name));
}

/** Gives the table that `modelOf` reads. */
export function learn(examples: readonly Example[]): string {
  const everyday = everydayWords(examples);
  const rowsFor = (topic: boolean): Row[] => examples.map((example) => rowOf(example, topic, everyday));
  const weights = new Map([
    ...fitWithin(MOST_FEATURES, rowsFor(false)),
    ...fitWithin(MOST_TOPIC_FEATURES, rowsFor(true)),
  ]);
  for (const [name, leaning] of Object.entries(LEANINGS))
    weights.set(name, (weights.get(name) ?? 0) + leaning);
  return pack(everyday, weights);
}
