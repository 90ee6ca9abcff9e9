/** The texts here are what commit 7e8955a wrote. Only paths, the seal and the mode's expiry are filled in. */
import assert from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FEATURE_IDS } from '../../core/config/features';
import { assistantRow, jsonLines, lifecycle, SESSION } from './support';

const PROMPT = '"prompt":"efddf3ca-7c5b-467b-90a1-1d31d5e069d2"';
const AGENT = '"id":"a6c84dfb88228e364","name":"general-purpose"';
const TOKENS = '{"input":900000,"output":3,"cacheRead":0,"cacheWrite":0}';

const SUMMARY = `{
  "version": 1,
  "session": "c04f0a53-2795-4cbf-88a6-a566a405021f",
  "endedAt": "2027-01-01T11:01:50.980Z",
  "reason": "other",
  "agents": {},
  "agentRuns": [
    {
      "name": "general-purpose",
      "startedAt": "2027-01-01T11:01:50.839Z",
      "stoppedAt": "2027-01-01T11:01:50.877Z"
    }
  ],
  "tools": {
    "Bash": 1
  },
  "tokens": {
    "input": 900000,
    "output": 3,
    "cacheRead": 0,
    "cacheWrite": 0,
    "includesSubagents": false
  }
}
`;

function stored() {
  const box = lifecycle({ features: FEATURE_IDS }, { '.omao/state/modes/.gitignore': '*\n' });
  // It has no tool call, so one in the summary can only come from the journal.
  writeFileSync(box.transcript, jsonLines(assistantRow('m', { input_tokens: 900_000 })).padEnd(177, '\n'));
  const { ino, ctimeMs } = statSync(join(box.root, '.omao/state/modes/.gitignore'));
  const journals = {
    agents: [
      `${AGENT},"startedAt":"2027-01-01T11:01:50.839Z"`,
      `${AGENT},"stoppedAt":"2027-01-01T11:01:50.877Z"`,
    ],
    context: ['"isFull":true'],
    edits: ['"file":"src/결제.ts"'],
    failures: ['"failure":1143171997', '"failure":1143171997'],
    simplify: [`${PROMPT},"file":"src/결제.ts"`],
    stops: [`${PROMPT},"count":1`, `${PROMPT},"count":2`],
    tally: [
      `"path":${JSON.stringify(box.transcript)},"end":177,"tools":{"Bash":1},"agents":{},"tokens":${TOKENS},"lastReply":{"id":"m","tokens":${TOKENS}}`,
    ],
  };
  for (const [topic, entries] of Object.entries(journals)) {
    const text = entries.map((entry) => `\n{"version":1,${entry}}`).join('');
    box.write({ [`.omao/state/journals/${SESSION}.${topic}.jsonl`]: text });
  }
  box.write({
    '.omao/sessions/earlier.json': SUMMARY,
    [`.omao/state/modes/${SESSION}.json`]: `{
  "version": 1,
  "name": "migrate",
  "startedAt": "2027-01-01T11:01:50.698Z",
  "expiresAt": "2999-01-01T13:01:50.698Z",
  "seal": "${ino}-${ctimeMs}"
}
`,
  });
  return box;
}

test('a stored mode goes on from its count, and a warning is not repeated', () => {
  const box = stored();
  const { keepGoing, message } = box.send('Stop');
  assert.match(keepGoing, /"migrate".*continuation 3 of 10/);
  assert.equal(message, undefined);
  assert.match(box.mode(['status']).stdout, /migrate/);
});

test('stored journals still hold the edits and the failures', () => {
  const box = stored();
  assert.match(box.send('PreCompact.manual').stdout, /> src\/결제\.ts/);
  assert.match(box.send('PostToolUseFailure.Bash').context, /failed 3 times/);
  box.mode(['stop']);
  assert.match(box.send('Stop').keepGoing, /simplify[^]*> src\/결제\.ts/);
});

test('stored journals give the same summary, and a stored summary stays as it is', () => {
  const box = stored();
  box.send('SessionEnd.other');
  box.send('Setup.maintenance');
  const timeless = (text) => text.replace(/"endedAt".*/, '');
  assert.equal(timeless(box.read(`.omao/sessions/${SESSION}.json`)), timeless(SUMMARY));
  assert.equal(box.read('.omao/sessions/earlier.json'), SUMMARY);
});
