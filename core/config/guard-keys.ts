/** The keys of a config that make the hook stricter. No slip in writing one may switch it off. */
import { t } from '@vscode/l10n';
import { isRecord } from '../collections';
import type { Document, SyntaxProblem } from '../document/document';
import { parseJson } from '../document/json';
import { jsonValue } from '../document/json-value';
import { FileError } from '../errors';
import { quote } from '../text/display';
import { lineColumns } from '../text/lines';
import { didYouMean } from '../text/suggest';

const GUARD_KEYS = ['confirmBefore', 'readOnlyAgents', 'sensitiveCommands'];

export function isGuardKey(key: string): boolean {
  return GUARD_KEYS.includes(key);
}

/** What stands under the key, also where it is misspelt or put in a section, as in `{"guards": {…}}`. */
export function guardValues(config: Readonly<Record<string, unknown>>, name: string): unknown[] {
  return [config, ...Object.values(config).filter(isRecord)].flatMap((section) =>
    Object.keys(section).flatMap((key) => (key === name || didYouMean(key, [name]) ? [section[key]] : [])),
  );
}

/** Why a config cannot be trusted to list its guards. A merge of two branches can leave a key there twice. */
export function configError({ error, repeatedKeys }: Document): SyntaxProblem | undefined {
  const repeated = repeatedKeys.find(({ name }) => isGuardKey(name));
  if (error || !repeated) return error;
  const message = t('{0} is given twice, so the first would be lost.', quote(repeated.name));
  return { span: repeated.again, message };
}

/** `undefined` for an absent file. Throws for one that has a `configError`. */
export function configValue(file: string, text: string | undefined): unknown {
  const mayRepeat = text && GUARD_KEYS.some((key) => text.indexOf(key) !== text.lastIndexOf(key));
  const error = mayRepeat && configError(parseJson(text));
  if (error) throw new FileError(`${file}:${lineColumns(text)(error.span.start).line}`, error.message);
  return jsonValue(file, text);
}
