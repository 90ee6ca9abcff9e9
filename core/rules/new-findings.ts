import type { Severity } from '../config/project-config';
import { pairBy } from '../pairing';
import { createProject, type Location, type Project, type SourceFile } from '../project/project';
import { composed } from '../text/fold';
import { checkProject, checkRule } from './check';
import type { Finding } from './rule';

const WEIGHTS = { off: 0, hint: 1, info: 2, warning: 3, error: 4 };

export function isMilder(level: Severity | 'off', than: Severity | 'off'): boolean {
  return WEIGHTS[level] < WEIGHTS[than];
}

interface Described {
  readonly finding: Finding;
  /** The text that it and its related places underline, whatever its layout and order. */
  readonly subject: string;
}

function describeFindings(project: Project, findings: readonly Finding[]): Described[] {
  const textAt = ({ file, span }: Location): string =>
    composed((project.files.get(file)?.text ?? '').slice(span.start, span.end).replace(/[\s"']/g, ''));
  return findings.map((finding) => ({
    finding,
    subject: [finding, ...(finding.related ?? [])]
      .map(({ at }) => textAt(at))
      .sort()
      .join('\0'),
  }));
}

/** Places are no part of these: a finding is not new because its line moved, or its file. */
const IDENTITIES: readonly ((described: Described) => string)[] = [
  ({ finding, subject }) => `${finding.at.file}\0${finding.message}\0${subject}`,
  ({ finding, subject }) => `${finding.message}\0${subject}`,
  ({ finding, subject }) => `${finding.at.file}\0${subject}`,
  ({ finding }) => `${finding.at.file}\0${finding.message}`,
];

/** What is derived from a file is cached by its identity, so an unchanged one is then read once. */
export function sharingFiles(project: Project, other: Project): Project {
  const twinOf = (file: SourceFile): SourceFile => {
    const twin = other.files.get(file.path);
    return twin?.text === file.text && twin.unreadable === file.unreadable ? twin : file;
  };
  const files = [...project.files.values()];
  return files.every((file) => twinOf(file) === file) ? project : createProject(files.map(twinOf), project);
}

/** The findings that the old project lacks, or has in a milder form. */
export function newFindings(before: Project, after: Project): Finding[] {
  const shared = sharingFiles(before, after);
  const current = describeFindings(after, checkProject(after));
  const rules = [...new Set(current.map(({ finding }) => finding.rule))];
  const old = describeFindings(
    shared,
    rules.flatMap((rule) => checkRule(shared, rule)),
  );
  const oldOf = new Map<Described, Described>();
  for (const identity of IDENTITIES)
    pairBy(oldOf, current, old, (one) => `${one.finding.rule}\0${identity(one)}`);
  return current
    .filter((one) => isMilder(oldOf.get(one)?.finding.severity ?? 'off', one.finding.severity))
    .map(({ finding }) => finding);
}

export function gravestFirst<Item extends { readonly severity: Severity }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => WEIGHTS[b.severity] - WEIGHTS[a.severity]);
}
