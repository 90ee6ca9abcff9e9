import { t } from '@vscode/l10n';
import { join } from 'node:path';
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { memoize } from '../../core/collections';
import type { Project, SourceFile } from '../../core/project/project';
import type { Finding } from '../../core/rules/rule';
import { quote } from '../../core/text/display';
import { quietly } from '../failures';
import { findingsByFile } from '../findings';
import { DIAGNOSTIC_SOURCE, ProjectsChanged } from '../protocol';
import { refreshLenses, type Session } from '../session';
import { uriOfPath } from '../workspace/paths';
import type { Snapshot } from '../workspace/snapshot';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** The reference ships beside `dist/`, with each rule's id as a heading. */
const RULE_REFERENCE = uriOfPath(join(__dirname, '../docs/rules.md'));

export function toLspDiagnostic(snapshot: Snapshot, finding: Finding): Diagnostic {
  const { at, rule, severity, message, witness, related } = finding;
  return {
    range: snapshot.rangeOf(at.file, at.span),
    severity: SEVERITIES[severity],
    source: DIAGNOSTIC_SOURCE,
    code: rule,
    codeDescription: { href: `${RULE_REFERENCE}#${rule}` },
    message:
      witness === undefined ? message : `${message}\n${t('A prompt that shows it: {0}', quote(witness))}`,
    relatedInformation: related?.map((other) => ({
      location: snapshot.locate(other.at),
      message: other.message,
    })),
  };
}

interface FileFindings {
  readonly file: SourceFile | undefined;
  readonly version: number | undefined;
  readonly diagnostics: Diagnostic[];
}

/** An editor moves old findings along with an edit, so after one they are sent again even if they look the same. */
function isSame(a: FileFindings, b: FileFindings): boolean {
  return a === b || (a.file === b.file && JSON.stringify(a.diagnostics) === JSON.stringify(b.diagnostics));
}

/** Publishes the findings of every file, open or not, whenever they change. */
export function publishFindings(session: Session): void {
  const { connection, workspace } = session;
  let published = new Map<string, FileFindings>();
  let announced = new Map<string, Project>();
  let timer: NodeJS.Timeout | undefined;

  const findingsOf = memoize((snapshot: Snapshot) => {
    const { project } = snapshot;
    const byFile = quietly(connection, () => findingsByFile(project)) ?? [];
    return [...byFile].map(([path, findings]) => ({
      path,
      file: project.files.get(path),
      version: snapshot.openDocument(path)?.version,
      diagnostics: findings.map((finding) => toLspDiagnostic(snapshot, finding)),
    }));
  });

  function publish(snapshots: readonly Snapshot[]): void {
    const current = new Map<string, FileFindings>();
    for (const snapshot of snapshots) {
      for (const one of findingsOf(snapshot)) {
        if (workspace.shows(snapshot, one.path)) current.set(snapshot.uriOf(one.path), one);
      }
    }
    for (const uri of published.keys()) {
      if (!current.has(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    for (const [uri, findings] of current) {
      const [before, { version, diagnostics }] = [published.get(uri), findings];
      if (!before || !isSame(before, findings))
        void connection.sendDiagnostics({ uri, version, diagnostics });
    }
    published = current;
  }

  function announce(snapshots: readonly Snapshot[]): void {
    const current = new Map(snapshots.map(({ uri, project }) => [uri, project]));
    const roots = [...new Set([...announced.keys(), ...current.keys()])].filter(
      (root) => announced.get(root) !== current.get(root),
    );
    announced = current;
    if (roots.length === 0) return;
    void connection.sendNotification(ProjectsChanged, { roots });
    // A trigger's rank also depends on other files.
    refreshLenses(session);
  }

  function settle(): void {
    const snapshots = workspace.snapshots();
    publish(snapshots);
    announce(snapshots);
  }

  // The pause lets edits that are already waiting go first, so that a slow check never builds a queue.
  workspace.onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(() => quietly(connection, settle), 1);
  };
  workspace.onChange();
}
