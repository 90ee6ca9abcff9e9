import { readFileSync } from 'node:fs';
import { stemOf } from '../../core/mention/wording/model';
import { EVERYDAY_WORDS } from '../../core/rules/triggers/everyday-words';
import type { Example } from './corpus';

const FEWEST_USES = 3;

/** A Korean word is the start of what stands between spaces, and a Chinese one most often has two characters. */
function candidatesIn(text: string): string[] {
  const latin = (text.match(/(?<![\w-])[a-z]{2,}(?![\w-])/g) ?? []).map(stemOf);
  const korean = (text.match(/[가-힣]{2,}/g) ?? []).flatMap((word) =>
    [2, 3, 4, 6].map((length) => word.slice(0, length)),
  );
  const chinese = Array.from(text.matchAll(/(?=(\p{sc=Han}{2}))/gu), (match) => match[1]!);
  return [...latin, ...korean, ...chinese, ...(text.match(/[\p{sc=Katakana}ー]{2,}/gu) ?? [])];
}

/** The words that several prompts use other than as their keyword, and those that are listed as ordinary. */
export function everydayWords(examples: readonly Example[]): Set<string> {
  const uses = new Map<string, number>();
  for (const { prompt, keyword } of examples) {
    const text = prompt.lower.replaceAll(prompt.lower.slice(keyword.start, keyword.end), '§');
    for (const word of new Set(candidatesIn(text))) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const listed = readFileSync('prompts/everyday-keywords.txt', 'utf8')
    .replace(/^#.*/, '')
    .trim()
    .split(/\s+/);
  const used = [...uses.keys()].filter((word) => uses.get(word)! >= FEWEST_USES);
  return new Set([...used, ...[...listed, ...EVERYDAY_WORDS].map(stemOf)]);
}
