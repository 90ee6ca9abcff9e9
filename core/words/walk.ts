/** Follows a text down the trie in every way that people spell a word. It takes one guess at most. */
import { MAX_WORD_LENGTH } from '../limits';
import { AND, fitAtEnd, startsWord } from './boundary';
import { basesOf, isModifier, repeatedVerb } from './english-forms';
import { gapEnd, leadsCompound, startsInCompound } from './korean-compounds';
import { Fit, looser, type Place } from './place';
import { codeAt, isJoiner, isSpaceOptional, isWhitespace, runEnd, scriptOf } from './script';
import type { Branch, Spelling } from './trie';
import { mendings } from './typos';

/** They may stand between the words of a phrase: "create a skill". */
const DETERMINER = /(?:an?|the|this|that|these|those|my|our|some|all(?: the)?) +/y;
/** The second half of a word that was typed in two: "roll back", "clean up". */
const SECOND_HALF = /[a-z]{3}|up\b/y;
/** The object inside a phrasal verb: "roll it back". */
const OBJECT = /(?:it|th(?:is|at|em|ese|ose)|everything) +(?=(?:up|back|down)\b)/y;
const MIN_HALF_LENGTH = 3;

function matchEnd(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

export type Report = (spelling: Spelling, place: Place) => void;

export class Walk {
  private start = 0;

  constructor(
    private readonly root: Branch,
    private readonly text: string,
    /** A Korean word also counts where it leads a compound. */
    private readonly leadsCompounds: boolean,
    private readonly found: Report,
  ) {}

  /** Reports each spelling that starts at this offset. */
  from(start: number): void {
    const { root, text } = this;
    this.start = start;
    if (startsWord(text, start)) {
      this.step(root, start, Fit.same);
      this.enterCompound(start);
    } else if (scriptOf(codeAt(text, start - 1)) === 'hangul') {
      const branch = root.child(text[start])?.child(text[start + 1]);
      if (branch && startsInCompound(text, start)) this.arrive(branch, start + 2, Fit.guess);
    }
  }

  /** The place is the whole compound, so that the words around it are judged as they would be around the word. */
  private enterCompound(start: number): void {
    const { root, text } = this;
    const end = runEnd(text, start, 'spaced', start + MAX_WORD_LENGTH);
    if (text[end] !== '-' || end === start) return;
    const first = text.slice(start, end);
    if (text.startsWith(AND, end)) this.step(root, end + AND.length, Fit.guess);
    else if (isModifier(first)) this.step(root, end + 1, Fit.guess);
    // "re-factor" and "re-base".
    const afterRe = first === 're' && root.descend(first);
    if (afterRe) this.step(afterRe, end + 1, Fit.guess);
  }

  /** Reads one character, or in a script that has spaces, one word. */
  private step(branch: Branch, offset: number, fit: Fit): void {
    const { text } = this;
    const end = runEnd(text, offset, 'spaced', offset + MAX_WORD_LENGTH + 1);
    if (end === offset) return this.arrive(branch.child(text[offset]), offset + 1, fit);

    // No form or typo of a word has lost its first letter, though it may stand second.
    const typed = text.slice(offset, end);
    if (!branch.child(typed[0]) && !branch.child(typed[1]) && !typed.startsWith('re')) return;
    this.readWord(branch, typed, typed, end, fit);
    for (const base of basesOf(typed)) this.readWord(branch, base, typed, end, looser(fit, Fit.form));
  }

  /** `word` is what was typed, or its base. */
  private readWord(from: Branch, word: string, typed: string, end: number, fit: Fit): void {
    const mayGuess = fit !== Fit.guess;
    let branch: Branch | undefined = from;
    for (let index = 0; branch && index < word.length; branch = branch.child(word[index++])) {
      if (!mayGuess) continue;
      for (const mended of mendings(from, branch, index, word, typed)) this.arrive(mended, end, Fit.guess);
      // "codereview" and "gpt4", but not "v12" for "v1-2".
      if (index > 1 && word[index - 1]! > '9')
        this.arrive(branch.child(' ')?.descend(word.slice(index)), end, Fit.guess);
    }
    this.arrive(branch, end, fit);
    const verb = mayGuess && from.depth === 0 && repeatedVerb(word);
    if (verb) this.arrive(from.descend(verb), end, Fit.guess);
  }

  /** The text up to `end` has led to this branch. */
  private arrive(branch: Branch | undefined, end: number, fit: Fit): void {
    if (!branch) return;
    if (branch.ends.length > 0) this.report(branch.ends, end, fit);
    if (!branch.goesOn || end >= this.text.length) return;
    const { text } = this;
    let next = end;
    while (isWhitespace(codeAt(text, next))) next++;
    if (next === end) this.step(branch, end, fit);
    if (next === end && isJoiner(text, end)) next++;

    if (!isSpaceOptional(codeAt(text, end - 1), codeAt(text, next))) {
      if (next > end) this.crossSeparator(branch, next, fit);
      return;
    }
    if (next > end) this.step(branch, next, fit);
    // One syllable after a particle is as likely the start of another word.
    const resumed = gapEnd(text, end);
    if (resumed > next && (branch.depth > 1 || text[resumed - 1] === ' '))
      this.arrive(branch.child(text[resumed])?.child(text[resumed + 1]), resumed + 2, looser(fit, Fit.form));
  }

  private crossSeparator(branch: Branch, next: number, fit: Fit): void {
    const { text } = this;
    const nextWord = branch.child(' ');
    if (nextWord) this.step(nextWord, next, fit);
    if (fit === Fit.guess) return;
    const afterObject = matchEnd(OBJECT, text, next);
    const resumed = nextWord && (afterObject ?? matchEnd(DETERMINER, text, next));
    if (resumed) this.step(nextWord, resumed, Fit.guess);
    const half = afterObject ?? next;
    const isFirstHalf =
      branch.depth >= MIN_HALF_LENGTH && branch.child(text[half]) && text[next - 1] !== '\n';
    if (isFirstHalf && matchEnd(SECOND_HALF, text, half)) this.step(branch, half, Fit.guess);
  }

  private report(spellings: readonly Spelling[], end: number, fit: Fit): void {
    const { text, start } = this;
    const atEnd =
      fitAtEnd(text, end) ?? (this.leadsCompounds && leadsCompound(text, end) ? Fit.guess : undefined);
    if (atEnd === undefined) return;
    for (const spelling of spellings)
      this.found(spelling, { start, end, fit: looser(looser(fit, atEnd), spelling.fit) });
  }
}
