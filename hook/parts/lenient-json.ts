import { parseJson } from '../../core/document/json';
import { lineColumns } from '../../core/text/lines';
import { faultOf } from '../../core/triggers/fault';
import type { TableFault } from '../../core/triggers/table';
import type { TriggerList } from '../../core/triggers/trigger-list';

export interface Parsed {
  readonly value?: unknown;
  readonly error?: { readonly line: number; readonly message: string };
}

export function parse(text: string): Parsed {
  const { value, error } = parseJson(text);
  return error
    ? { error: { line: lineColumns(text)(error.span.start).line, message: error.message } }
    : { value };
}

export function locateFault(file: string, text: string, list: TriggerList): TableFault | undefined {
  return faultOf(file, parseJson(text), list);
}
