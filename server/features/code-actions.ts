import { t } from '@vscode/l10n';
import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { groupBy } from '../../core/collections';
import { setValue } from '../../core/edit/edit';
import { applyEdits, editBetween, insertAt } from '../../core/edit/text-edit';
import { PROJECT_CONFIG } from '../../core/project/file-kind';
import { documentOf, type Project } from '../../core/project/project';
import { fixAll } from '../../core/rules/fix-all';
import { offeredFixes } from '../../core/rules/offered-fixes';
import { fix, fixesOf, type Finding, type Fix } from '../../core/rules/rule';
import { silenceFix } from '../../core/rules/silencing/write';
import { findingsByFile, type ShownFinding } from '../findings';
import { FIX_ALL_KIND } from '../protocol';
import type { Session } from '../session';
import { toWorkspaceEdit } from '../workspace-edit';
import type { Source } from '../workspace/snapshot';
import { toLspDiagnostic } from './diagnostics';

/** A selection of a whole table can hold thousands, and no menu could show their fixes. */
const MOST_FINDINGS = 10;

function turnOff(project: Project, rule: string): Fix | undefined {
  const config = project.files.get(PROJECT_CONFIG);
  const edits = config
    ? setValue(documentOf(config), ['rules', rule], 'off')
    : [insertAt(0, `${JSON.stringify({ rules: { [rule]: 'off' } }, undefined, 2)}\n`)];
  return fix(t('Turn off {0} in this project', rule), PROJECT_CONFIG, edits);
}

function quickFixes(session: Session, source: Source, findings: readonly Finding[]): CodeAction[] {
  const [{ capabilities, clientCommands }, { snapshot }] = [session, source];
  function toAction(one: Fix | undefined, mended: readonly Finding[], isPreferred = false): CodeAction[] {
    const edit = one && toWorkspaceEdit(capabilities, snapshot, one.file, one.edits);
    const diagnostics = mended.map((finding) => toLspDiagnostic(snapshot, finding));
    if (!edit) return [];
    const { title, needsConsent } = one;
    const action = {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      isPreferred: isPreferred && !needsConsent,
    };
    const command = { title, command: 'omaTriggers.compile', arguments: [snapshot.uri] };
    return [needsConsent && clientCommands ? { ...action, command } : { ...action, edit }];
  }
  // A file that does not parse is broken whether or not we say so.
  const optional = findings.filter(({ rule }) => rule !== 'syntax');
  return [
    ...findings.flatMap((finding) =>
      offeredFixes(snapshot.project, finding).flatMap((one, index) => toAction(one, [finding], index === 0)),
    ),
    ...findings.flatMap((finding) => silenceActions(session, source, finding)),
    ...[...groupBy(optional, ({ rule }) => rule)].flatMap(([rule, group]) =>
      toAction(turnOff(snapshot.project, rule), group),
    ),
  ];
}

/** The editor then puts the cursor where the reason goes. */
function silenceActions(
  { capabilities, clientCommands }: Session,
  { snapshot }: Source,
  finding: ShownFinding,
): CodeAction[] {
  const silence = silenceFix(snapshot.project, finding.original ?? finding);
  const edit = silence && toWorkspaceEdit(capabilities, snapshot, silence.file, silence.edits);
  if (!edit) return [];
  const { edits, reasonAt } = silence;
  // `check` reports a pair once, and only that side can be silenced.
  const title = finding.original
    ? t('Silence {0} at the other place, with a reason', finding.rule)
    : silence.title;
  const file = snapshot.project.files.get(silence.file)!;
  const cursor = TextDocument.create('', '', 0, applyEdits(file.text, edits)).positionAt(reasonAt);
  const place = { uri: snapshot.uriOf(file.path), range: { start: cursor, end: cursor } };
  const command = clientCommands ? { title, command: 'omaTriggers.reveal', arguments: [place] } : undefined;
  return [
    {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toLspDiagnostic(snapshot, finding)],
      edit,
      command,
    },
  ];
}

/** It runs on save, so it changes no file but the one being saved. */
function fixAllAction({ capabilities }: Session, { snapshot, file }: Source): CodeAction[] {
  const staysHere = (finding: Finding): boolean =>
    finding.at.file === file.path && fixesOf(finding).find(({ safe }) => safe)?.file === file.path;
  const { text } = fixAll(snapshot.project, staysHere).project.files.get(file.path) ?? file;
  if (text === file.text) return [];
  const edit = toWorkspaceEdit(capabilities, snapshot, file.path, [editBetween(file.text, text)]);
  return [{ title: t('Fix all that cannot change routing'), kind: FIX_ALL_KIND, edit }];
}

export function codeActions(
  session: Session,
  { textDocument, range, context }: CodeActionParams,
): CodeAction[] {
  const source = session.workspace.sourceAt(textDocument.uri);
  if (!source) return [];
  const { snapshot, file } = source;
  const isAskedFor = (kind: string): boolean | undefined =>
    context.only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
  const [start, end] = [snapshot.offsetAt(file.path, range.start), snapshot.offsetAt(file.path, range.end)];
  const findings = (findingsByFile(snapshot.project).get(file.path) ?? [])
    .filter(({ at: { span } }) => span.start <= end && start <= span.end)
    .slice(0, MOST_FINDINGS);
  return [
    ...(isAskedFor(CodeActionKind.QuickFix) === false ? [] : quickFixes(session, source, findings)),
    ...(isAskedFor(FIX_ALL_KIND) ? fixAllAction(session, source) : []),
  ];
}
