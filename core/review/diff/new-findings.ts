import type { Severity } from '../../config/project-config';
import { pairBy } from '../../pairing';
import type { Location, Project } from '../../project/project';
import { toDiagnostic, type Diagnostic } from '../../report/diagnostic';
import { checkProject } from '../../rules/check';
import type { Finding } from '../../rules/rule';

const WEIGHTS = { off: 0, hint: 1, info: 2, warning: 3, error: 4 };

export function isMilder(level: Severity | 'off', than: Severity | 'off'): boolean {
  return WEIGHTS[level] < WEIGHTS[than];
}

interface Described {
  readonly finding: Finding;
  /** The text that it and its related places underline, whatever its layout and order. */
  readonly subject: string;
}

function describeFindings(project: Project): Described[] {
  const textAt = ({ file, span }: Location): string =>
    (project.files.get(file)?.text ?? '')
      .slice(span.start, span.end)
      .replace(/[\s"']/g, '')
      .normalize();
  return checkProject(project).map((finding) => ({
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

/** The findings that the old project lacks, or has in a milder form. The gravest come first. */
export function newFindings(before: Project, after: Project): Diagnostic[] {
  const current = describeFindings(after);
  const old = current.length > 0 ? describeFindings(before) : [];
  const oldOf = new Map<Described, Described>();
  for (const identity of IDENTITIES)
    pairBy(oldOf, current, old, (one) => `${one.finding.rule}\0${identity(one)}`);
  return current
    .filter((one) => isMilder(oldOf.get(one)?.finding.severity ?? 'off', one.finding.severity))
    .map(({ finding }) => toDiagnostic(after, finding))
    .sort((a, b) => WEIGHTS[b.severity] - WEIGHTS[a.severity]);
}
