/** Reads a regular expression as steps with any text between them: `(add|create).*?route` has two. It is never run. */
import { RegExpParser, type AST } from '@eslint-community/regexpp';

/** The phrases that one step may be. */
export type Step = readonly string[];

const MAX_PATTERN_LENGTH = 2000;
const MOST_PHRASES = 200;
/** Stands for any text. */
const GAP = '\0';

class NotWords extends Error {}

function limited(texts: string[]): string[] {
  if (texts.length > MOST_PHRASES) throw new NotWords();
  return texts;
}

const isSeparator = (text: string): boolean => /^[\s_-]*$/.test(text);

function classTexts(node: AST.CharacterClass): string[] {
  if (node.negate || node.elements.some(({ type }) => type === 'CharacterClassRange')) return [GAP];
  const texts = node.elements.flatMap((element) => textsOf(element as AST.Element));
  return texts.every(isSeparator) ? [' '] : texts;
}

function repeatedTexts({ element, min, max }: AST.Quantifier): string[] {
  const texts = textsOf(element);
  // A keyword is found with any separator or none, and in the plural.
  if (texts.every(isSeparator) || (element.raw === '.' && max === 1)) return [' '];
  if (min === 0 && texts.every((text) => /^(?:e?s|ing|e?d)$/.test(text))) return [''];
  if (texts.includes(GAP)) return [GAP];
  return min === 0 ? ['', ...texts] : texts;
}

function textsOf(node: AST.Element): string[] {
  switch (node.type) {
    case 'Character':
      return [String.fromCodePoint(node.value)];
    case 'CharacterSet':
      return [node.kind === 'space' && !node.negate ? ' ' : GAP];
    case 'CharacterClass':
      return classTexts(node);
    case 'Quantifier':
      return repeatedTexts(node);
    case 'Group':
    case 'CapturingGroup':
      return limited(node.alternatives.flatMap(({ elements }) => sequenceTexts(elements)));
    case 'Assertion':
      // Without its lookaround or anchor, a pattern would fire where its author ruled that out.
      if (node.kind === 'word' && !node.negate) return [''];
      throw new NotWords();
    default:
      throw new NotWords();
  }
}

function sequenceTexts(elements: readonly AST.Element[]): string[] {
  return elements.reduce(
    (heads, element) => {
      const tails = textsOf(element);
      return limited(heads.flatMap((head) => tails.map((tail) => head + tail)));
    },
    [''],
  );
}

function stepsOf({ elements }: AST.Alternative): Step[] {
  const runs: AST.Element[][] = [[]];
  for (const element of elements) {
    if (textsOf(element).every((text) => text === GAP)) runs.push([]);
    else runs.at(-1)!.push(element);
  }
  return runs
    .map((run) => [...new Set(sequenceTexts(run).map((text) => text.replace(/[\0\s]+/g, ' ').trim()))])
    .filter((phrases) => !phrases.includes(''));
}

/** The steps of each of a pattern's alternatives. `undefined` where words cannot say what it does. */
export function patternSteps(pattern: unknown): Step[][] | undefined {
  if (typeof pattern !== 'string' || pattern.length > MAX_PATTERN_LENGTH) return undefined;
  try {
    return new RegExpParser()
      .parsePattern(pattern.replace(/^\(\?i\)|^\^?\.\*\??|\.\*\$$/g, ''))
      .alternatives.map(stepsOf);
  } catch (error) {
    if (error instanceof NotWords || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
