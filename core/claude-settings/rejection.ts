import { t } from '@vscode/l10n';
import { keySpan, valueSpan, type Document, type SyntaxProblem } from '../document/document';
import type { Span } from '../text/span';
import { hookShapeFaults, settingFaults, type ShapeFault } from './shape';

export function faultSpan(document: Document, { kind, path }: ShapeFault): Span {
  return (kind === 'wrong-type' ? valueSpan : keySpan)(document, path);
}

export function describeExtension(type: Document['extensions'][number]['type']): string {
  return type === 'comment'
    ? t('Comments are not allowed here.')
    : t('A comma is not allowed after the last item.');
}

export function withWholeFileIgnored(cause: string): string {
  return `${cause} ${t('Claude Code ignores the whole file until this is mended.')}`;
}

/** The first reason for which Claude Code would ignore a whole settings file. */
export function rejectionOf(document: Document): SyntaxProblem | undefined {
  const { error, extensions, value } = document;
  if (error) return error;
  if (extensions[0]) return { span: extensions[0], message: describeExtension(extensions[0].type) };
  const fault = [...hookShapeFaults(value), ...settingFaults(value)].find(({ fatal }) => fatal);
  return fault && { span: faultSpan(document, fault), message: fault.message };
}
