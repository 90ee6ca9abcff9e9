/** The built-in table as a file for people to read. */
import { renderFlow } from '../edit/render';
import { parseJson } from '../document/json';
import type { Document } from '../document/document';
import defaultsFile from './triggers.default.json';

export function builtInDocument(): Document {
  return parseJson(`${renderFlow(parseJson(''), defaultsFile, '')}\n`);
}
