/** Counts what became of suggestions, one turn at a time, in bounded memory. */
import { findRunnable } from '../catalogue/catalogue';
import { canonicalCommand } from '../draft/offers';
import type { Project } from '../project/project';
import type { Turn } from '../transcript/turns';

interface PromptSample {
  readonly prompt: string;
  readonly time: string;
}

export interface Suggestions {
  /** As the hook showed it. */
  readonly command: string;
  suggested: number;
  byModel: number;
  byUser: number;
  /** The latest first. */
  readonly ignored: PromptSample[];
}

/** A skill or command that ran although it was not suggested. */
export interface Unsuggested {
  readonly command: string;
  called: number;
  typed: number;
  /** Those for which the model ran it, the latest first. */
  readonly prompts: PromptSample[];
}

/** One text, however often it was sent. */
export interface KeptPrompt {
  count: number;
  /** What ran for it. */
  readonly commands: string[];
}

const MOST_IGNORED = 10;
const MOST_MISSED = 30;
const MOST_KEPT_PROMPTS = 10_000;
const MOST_KEPT_CHARACTERS = 4_000_000;
const LONGEST_KEPT = 2000;

/** People type at the ends of a prompt, and paste in the middle. `join` makes a copy, which frees the whole. */
function shortened(prompt: string): string {
  if (prompt.length <= LONGEST_KEPT) return prompt;
  const ends = [prompt.slice(0, LONGEST_KEPT / 2), prompt.slice(-LONGEST_KEPT / 2)];
  return ends.join('\n…\n').replace(/\p{Cs}/gu, '');
}

function keepLatest(samples: PromptSample[], most: number, { prompt: whole, time }: Turn): void {
  if (!whole || (samples.length === most && time <= samples.at(-1)!.time)) return;
  const prompt = shortened(whole);
  if (samples.some((sample) => sample.prompt === prompt)) return;
  const place = samples.findIndex((sample) => sample.time < time);
  samples.splice(place < 0 ? samples.length : place, 0, { prompt, time });
  samples.splice(most);
}

export const followedOf = ({ byModel, byUser }: Suggestions): number => byModel + byUser;

export class Tally {
  prompts = 0;
  /** The time of the earliest prompt. */
  since?: string;
  readonly suggestions = new Map<string, Suggestions>();
  readonly unsuggested = new Map<string, Unsuggested>();
  /** The prompts of the latest sessions, to try keywords on. */
  readonly kept = new Map<string, KeptPrompt>();
  keptAll = true;
  private keptCharacters = 0;
  /** What the turn before suggested, if this one is the user's answer to it. */
  private answered?: string;
  private readonly names = new Map<string, string>();

  constructor(private readonly project: Project) {}

  add(turn: Turn): void {
    const { prompt, time, typed, typedNext } = turn;
    if (prompt !== undefined) this.prompts++;
    if (time && !(this.since && this.since < time)) this.since = time;
    const called = turn.called.map((name) => this.nameOf(name));
    const suggested = turn.suggested.map((command) => this.nameOf(command));
    const next = typedNext && this.nameOf(typedNext);

    for (const command of new Set(turn.suggested)) {
      const counts = this.suggestionsOf(command);
      const name = this.nameOf(command);
      counts.suggested++;
      if (called.includes(name)) counts.byModel++;
      else if (next === name) counts.byUser++;
      else keepLatest(counts.ignored, MOST_IGNORED, turn);
    }
    if (typed === undefined) {
      for (const command of new Set(called)) if (!suggested.includes(command)) this.addMissed(command, turn);
      if (prompt) this.keep(prompt, next ? [...called, next] : called);
    } else if (this.nameOf(typed) !== this.answered) this.addTyped(this.nameOf(typed));
    this.answered = suggested.find((command) => command === next);
  }

  /** The model, the user and the table may each use another of a skill's names. */
  private nameOf(command: string): string {
    let name = this.names.get(command);
    if (name === undefined) this.names.set(command, (name = canonicalCommand(this.project, command)));
    return name;
  }

  private suggestionsOf(command: string): Suggestions {
    if (!this.suggestions.has(command))
      this.suggestions.set(command, { command, suggested: 0, byModel: 0, byUser: 0, ignored: [] });
    return this.suggestions.get(command)!;
  }

  private unsuggestedOf(command: string): Unsuggested {
    if (!this.unsuggested.has(command))
      this.unsuggested.set(command, { command, called: 0, typed: 0, prompts: [] });
    return this.unsuggested.get(command)!;
  }

  private addMissed(command: string, turn: Turn): void {
    const counts = this.unsuggestedOf(command);
    counts.called++;
    keepLatest(counts.prompts, MOST_MISSED, turn);
  }

  /** Nobody wants a trigger for `/clear`. */
  private addTyped(command: string): void {
    if (findRunnable(this.project, command)?.file) this.unsuggestedOf(command).typed++;
  }

  private keep(whole: string, commands: string[]): void {
    if (!this.keptAll) return;
    const prompt = shortened(whole);
    const known = this.kept.get(prompt);
    if (known) {
      known.count++;
      known.commands.push(...commands.filter((command) => !known.commands.includes(command)));
    } else if (this.kept.size < MOST_KEPT_PROMPTS && this.keptCharacters < MOST_KEPT_CHARACTERS) {
      this.kept.set(prompt, { count: 1, commands });
      this.keptCharacters += prompt.length;
    } else this.keptAll = false;
  }
}
