import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { judgeMarked } from './marked';

const folder = join(__dirname, 'prompts');

/** Maps each heading to its prompts. The heading "mention" stands for any kind. */
function sectionsOf(file) {
  const [, ...sections] = readFileSync(join(folder, file), 'utf8').split(/^# (?=[a-z-]+$)/m);
  return sections.map((section) => {
    const [verdict, ...lines] = section.trim().split('\n');
    return { verdict, prompts: lines.map((line) => line.replaceAll('⏎', '\n')) };
  });
}

const kindOf = (prompt) => judgeMarked(prompt)?.kind ?? 'request';

for (const file of readdirSync(folder)) {
  describe(file, () => {
    const sections = sectionsOf(file);
    for (const { verdict, prompts } of sections) {
      test(verdict, () => {
        const isRight = (kind) => (verdict === 'mention' ? kind !== 'request' : kind === verdict);
        const wrong = prompts.filter((prompt) => !isRight(kindOf(prompt)));
        assert.deepEqual(
          wrong.map((prompt) => `${kindOf(prompt)}: ${prompt}`),
          [],
        );
      });
    }

    test('CRLF, NFD Hangul, curly apostrophes and trailing space change no verdict', () => {
      const retyped = (prompt) =>
        `${prompt
          .normalize('NFD')
          .replaceAll('\n', '\r\n')
          .replace(/(?<=\w)'(?=\w)/g, '’')} \r\n`;
      const prompts = sections.flatMap((section) => section.prompts);
      assert.deepEqual(
        prompts.filter((prompt) => kindOf(retyped(prompt)) !== kindOf(prompt)),
        [],
      );
    });
  });
}
