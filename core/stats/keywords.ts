/** Finds keywords that would have caught the prompts for which the model ran a skill unprompted. */
import { findRunnable } from '../catalogue/catalogue';
import { listingOf } from '../catalogue/fields';
import { groupBy } from '../collections';
import { isFunctionWord, isTooCommon, isVague, koreanStem } from '../draft/common-words';
import { match } from '../matcher/match';
import { PROJECT_TABLE } from '../project/file-kind';
import type { Project } from '../project/project';
import { fold } from '../text/fold';
import { resolveTable } from '../triggers/table';
import { readTrigger } from '../triggers/trigger';
import { findWord } from '../words/word-index';
import { wordKey } from '../words/word-key';
import type { KeptPrompt } from './tally';

export interface Missed {
  readonly command: string;
  readonly prompts: readonly string[];
}

export interface KeywordIdea {
  readonly command: string;
  readonly keyword: string;
  /** It catches them only with `"topic": true`. */
  readonly topic: boolean;
  /** The skill's name or description has it. */
  readonly related: boolean;
  caught: number;
  /** Past prompts that it fires on, although the skill did not run for them. */
  others: number;
}

const MOST_CANDIDATES = 40;
const MOST_TRIED = 8;
const MOST_SHOWN = 3;
const LEAD_LENGTH = 400;
const CLAUSE = /[\p{L}\p{N}][\p{L}\p{N} '-]*/gu;

/** The words and pairs of words that a prompt starts with, outside tagged blocks such as pastes. */
function phrasesIn(prompt: string): Set<string> {
  const typed = fold(prompt.replace(/<(\w+)[ >][^]*?<\/\1\b[^>]*>/g, '\n')).lower.slice(0, LEAD_LENGTH);
  const phrases = (typed.match(CLAUSE) ?? []).flatMap((clause) => {
    const words = clause.split(' ').map(koreanStem);
    const isUsable = (word = ''): boolean => word.length > 1 && !word.includes("'") && !isFunctionWord(word);
    return words.flatMap((word, index) =>
      isUsable(word) ? [word, ...(isUsable(words[index + 1]) ? [`${word} ${words[index + 1]}`] : [])] : [],
    );
  });
  return new Set(phrases.filter((phrase) => !isVague(phrase)));
}

function candidatesFor(project: Project, { command, prompts }: Missed): KeywordIdea[] {
  const fields = findRunnable(project, command)?.fields;
  const about = fold(`${command.replace(/[/:_-]/g, ' ')} ${fields ? listingOf(fields) : ''}`).lower;
  const phrases = groupBy(
    prompts.flatMap((prompt) => [...phrasesIn(prompt)]),
    String,
  );
  const all = [...phrases].map(([keyword, { length }]) => ({
    keyword,
    length,
    related: findWord(wordKey(keyword), about).length > 0,
  }));
  // A word of one prompt that the description lacks is a last resort.
  const backed = all.filter(({ length, related }) => length > 1 || related);
  return (backed.length > 0 ? backed : all.filter(({ keyword }) => !isTooCommon(keyword)))
    .sort((a, b) => b.length - a.length || Number(b.related) - Number(a.related))
    .slice(0, MOST_CANDIDATES)
    .flatMap(({ keyword, related }) =>
      [false, true].map((topic) => ({ command, keyword, topic, related, caught: 0, others: 0 })),
    );
}

/** Asks the matcher, with each idea as a trigger. */
function firingTest(ideas: readonly KeywordIdea[]): (prompt: string) => KeywordIdea[] {
  const triggers = ideas.map(({ keyword, command, topic }) =>
    readTrigger({ keywords: [keyword], command, topic }, PROJECT_TABLE, []),
  );
  const table = resolveTable({ project: { triggers }, defaults: false });
  return (prompt) =>
    match(table, prompt).candidates.flatMap(({ row, verdict }) =>
      verdict.type === 'fires' ? ideas[row.rank]! : [],
    );
}

const worthOf = ({ caught, others, related }: KeywordIdea): number =>
  caught - others / 2 + (related ? 0.5 : 0);

/** Each keyword once, as a plain trigger unless a topic does better. */
function best(ideas: readonly KeywordIdea[], most: number): KeywordIdea[] {
  const ranked = ideas.filter(({ caught }) => caught > 0).sort((a, b) => worthOf(b) - worthOf(a));
  return [...groupBy(ranked, ({ keyword }) => keyword).values()].map((same) => same[0]!).slice(0, most);
}

/** By command, the best first. */
export function keywordIdeas(
  project: Project,
  missed: readonly Missed[],
  past: ReadonlyMap<string, KeptPrompt>,
): Map<string, KeywordIdea[]> {
  const tried = missed.flatMap((one) => {
    const candidates = candidatesFor(project, one);
    const firing = firingTest(candidates);
    for (const prompt of one.prompts)
      for (const idea of firing(prompt)) idea.caught += past.get(prompt)?.count ?? 1;
    return best(candidates, MOST_TRIED);
  });
  const firing = firingTest(tried);
  for (const [prompt, { count, commands }] of tried.length > 0 ? past : [])
    for (const idea of firing(prompt)) if (!commands.includes(idea.command)) idea.others += count;
  return new Map(
    [...groupBy(tried, ({ command }) => command)].map(([command, ideas]) => [
      command,
      best(ideas, MOST_SHOWN),
    ]),
  );
}
