import { Range, type Location } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { valueSpan } from '../core/document/document';
import { locateKeyword } from '../core/tables/locate';
import { builtInDocument } from '../core/triggers/built-in-file';
import type { Row } from '../core/triggers/table';
import { BUILT_IN_URI } from './protocol';
import type { Snapshot } from './workspace/snapshot';

const builtIn = builtInDocument();
const builtInLines = TextDocument.create('', '', 0, builtIn.text);

/** Where a row's keyword is written: for a built-in trigger, in the client's read-only view of them. */
export function locateRow(
  snapshot: Snapshot | undefined,
  { layer, trigger }: Row,
  keyword = 0,
): Location | undefined {
  if (layer !== 'default') return snapshot?.locate(locateKeyword(snapshot.project, trigger, keyword));
  const { start, end } = valueSpan(builtIn, [...trigger.keywordsPath, keyword]);
  return {
    uri: BUILT_IN_URI,
    range: Range.create(builtInLines.positionAt(start), builtInLines.positionAt(end)),
  };
}
