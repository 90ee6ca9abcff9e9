import { valueSpan, type Document } from '../document/document';
import { lineColumns } from '../text/lines';
import type { TableFault } from './table';
import type { TriggerList } from './trigger-list';

/** Why a file of triggers cannot be used, if it cannot. */
export function faultOf(file: string, document: Document, { problem }: TriggerList): TableFault | undefined {
  const cause = document.error ?? (problem && { ...problem, span: valueSpan(document, problem.path) });
  return cause && { file, line: lineColumns(document.text)(cause.span.start).line, message: cause.message };
}
