import type { Severity } from '../config/project-config';
import type { TextEdit } from '../edit/text-edit';
import type { Location, Project } from '../project/project';

export interface Fix {
  readonly title: string;
  readonly file: string;
  readonly edits: readonly TextEdit[];
  /** Cannot change routing or behaviour, so `check --fix` and fix-all apply it unasked. */
  readonly safe?: boolean;
  /** A compile that takes a guard from a sensitive command. The editor runs its own command, which asks first. */
  readonly needsConsent?: boolean;
}

export interface Report {
  readonly at: Location;
  /** Says what is wrong and what to do. */
  readonly message: string;
  /** Where this case is milder than the rule's default. */
  readonly severity?: Severity;
  readonly related?: readonly { readonly at: Location; readonly message: string }[];
  /** A prompt, confirmed by the matcher, that shows the fault. */
  readonly witness?: string;
  /** Best first. Computed only when asked for. */
  readonly fixes?: () => readonly (Fix | undefined)[];
  /** For a fault that lies between two places: the other one, which an editor underlines too, with its own fixes. */
  readonly otherSide?: () => Partial<Pick<Report, 'at' | 'message' | 'fixes'>>;
}

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** Markdown for the rule reference: one sentence on what it finds, then why it matters and what to do. */
  readonly documentation: string;
  check(project: Project, ruleIds: readonly string[]): Iterable<Report>;
}

export interface Finding extends Report {
  readonly rule: string;
  readonly severity: Severity;
}

/** A fix, unless its edits could not be made. */
export function fix(
  title: string,
  file: string,
  edits: Fix['edits'] | undefined,
  safe = false,
): Fix | undefined {
  return edits && { title, file, edits, safe };
}

export function fixesOf(report: Report): Fix[] {
  return report.fixes?.().filter((candidate) => candidate !== undefined) ?? [];
}
