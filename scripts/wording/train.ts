/**
 * Rebuilds the wording model from prompts/training. `--check` fails if the shipped weights differ.
 * `--curve` trains on growing shares of four fifths of the prompts, and scores the other fifth.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createJudge } from '../../core/mention/judge';
import { modelOf } from '../../core/mention/wording/model';
import { readCorpus, type Example } from './corpus';
import { learn } from './learn';
import { ratesHeader, ratesRow } from './rates';

const WEIGHTS = 'core/mention/wording/weights.json';

/** Neighbouring lines may come from one pattern, so they stay on one side. */
const pairOf = ({ index }: Example): number => Math.floor(index / 2);

function drawCurve(corpus: readonly Example[]): void {
  const scored = corpus.filter((example) => pairOf(example) % 5 === 0);
  const rest = corpus.filter((example) => pairOf(example) % 5 !== 0);
  console.log(ratesHeader('Prompts trained on'));
  for (const eighths of [1, 2, 4, 6, 8]) {
    const examples = rest.filter((example) => pairOf(example) % 8 < eighths);
    const model = modelOf(learn(examples));
    const outcomes = scored.map(({ prompt, keyword, isRequest }) => ({
      isRequest,
      fired: !createJudge(prompt, model).read(keyword, false),
    }));
    console.log(ratesRow(String(examples.length), outcomes));
  }
}

const { values } = parseArgs({ options: { check: { type: 'boolean' }, curve: { type: 'boolean' } } });
if (values.curve) drawCurve(readCorpus());
else {
  const text = `${JSON.stringify({ generatedBy: 'npm run train', table: learn(readCorpus()) }, null, 2)}\n`;
  if (!values.check) writeFileSync(WEIGHTS, text);
  else if (readFileSync(WEIGHTS, 'utf8') !== text)
    throw new Error(`${WEIGHTS} is out of date: npm run train`);
}
