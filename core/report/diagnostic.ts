import type { Severity } from '../config/project-config';
import { positionsOf, type Location, type Project } from '../project/project';
import type { Finding } from '../rules/rule';

/** 1-based. The end is exclusive. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** A finding as it is printed. This is also the shape of `check --format json`. */
export interface Diagnostic extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly witness?: string;
  readonly related?: readonly (Place & { readonly message: string })[];
}

/** `shownPath` turns a path from the project root into the one to print. */
export function placeOf(
  project: Project,
  { file, span }: Location,
  shownPath = (path: string): string => path,
): Place {
  const positionAt = positionsOf(project.files.get(file)!);
  const end = positionAt(span.end);
  return { file: shownPath(file), ...positionAt(span.start), endLine: end.line, endColumn: end.column };
}

export function toDiagnostic(
  project: Project,
  finding: Finding,
  shownPath?: (path: string) => string,
): Diagnostic {
  const { at, rule, severity, message, witness, related } = finding;
  return {
    ...placeOf(project, at, shownPath),
    rule,
    severity,
    message,
    witness,
    related: related?.map((other) => ({ ...placeOf(project, other.at, shownPath), message: other.message })),
  };
}
