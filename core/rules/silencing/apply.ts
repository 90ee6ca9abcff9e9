import { addTo, groupBy, memoize } from '../../collections';
import type { Project, SourceFile } from '../../project/project';
import type { Finding } from '../rule';
import { silencingsOf, type Silencing } from './read';

/** A file that does not parse is broken whatever it says, and a silencing cannot excuse itself. */
export function canBeSilenced(rule: string): boolean {
  return rule !== 'syntax' && rule !== 'silencing';
}

/** The narrowest first, so that it is the one that counts as used. */
const byRule = memoize((file: SourceFile) =>
  groupBy(
    silencingsOf(file).toSorted((a, b) => b.scope.start - a.scope.start),
    ({ rule }) => rule,
  ),
);

export function silencingAt(file: SourceFile, rule: string, offset: number): Silencing | undefined {
  const candidates = canBeSilenced(rule) ? byRule(file).get(rule) : undefined;
  return candidates?.find(({ scope }) => scope.start <= offset && offset <= scope.end);
}

interface Sifted {
  readonly shown: readonly Finding[];
  readonly silenced: ReadonlyMap<Silencing, readonly Finding[]>;
}

export function sift({ files }: Project, findings: readonly Finding[]): Sifted {
  const shown: Finding[] = [];
  const silenced = new Map<Silencing, Finding[]>();
  for (const finding of findings) {
    const { rule, at } = finding;
    const file = files.get(at.file);
    const silencing = file && silencingAt(file, rule, at.span.start);
    if (silencing) addTo(silenced, silencing, finding);
    else shown.push(finding);
  }
  return { shown, silenced };
}
