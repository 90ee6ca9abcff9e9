import { t } from '@vscode/l10n';
import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { MAX_JSON_COMMENTS, MAX_JSON_VALUES, MAX_NESTING } from '../limits';
import { quote } from '../text/display';
import { conflictIn } from './conflict';
import {
  repeatedKeysOf,
  unreadableDocument,
  type Document,
  type Member,
  type SyntaxNode,
  type SyntaxProblem,
} from './document';
import { tooDeepMessage } from './nesting';

interface OpenCollection {
  readonly start: number;
  readonly members: Member[];
  readonly entries: [string, unknown][];
  key?: Member['key'];
}

const NO_MEMBERS: readonly Member[] = [];

function describe(code: ParseErrorCode, found: string): string {
  switch (printParseErrorCode(code)) {
    case 'CommaExpected':
      return t('A comma is missing before this.');
    case 'ColonExpected':
      return t('A colon is missing after the key.');
    case 'PropertyNameExpected':
      return t('A key in double quotes is expected here.');
    case 'ValueExpected':
      return t('A value is expected here.');
    case 'CloseBraceExpected':
      return t('A closing brace is missing.');
    case 'CloseBracketExpected':
      return t('A closing bracket is missing.');
    case 'EndOfFileExpected':
      return t('There is more text after the end of the JSON value.');
    case 'UnexpectedEndOfString':
      return t('This string has no closing quote.');
    case 'UnexpectedEndOfComment':
      return t('This comment is never closed.');
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return t('This string has an invalid escape. Write a backslash twice.');
    case 'InvalidCharacter':
      return t('This string has a tab or control character. Write it as an escape.');
    default:
      return t(
        '{0} is not JSON. Text needs straight double quotes, and spaces must be plain ones.',
        quote(found),
      );
  }
}

class PastLimit extends Error {
  constructor(
    readonly start: number,
    message: string,
  ) {
    super(message);
  }
}

/** Each fault costs time, and a file with this many is not half typed but no JSON at all. */
const MOST_FAULTS = 1000;

/** Commas stand in for values here, as they can be counted before any memory is spent. */
export function hasTooManyValues(text: string): boolean {
  return text.length > MAX_JSON_VALUES && text.split(',', MAX_JSON_VALUES + 1).length > MAX_JSON_VALUES;
}

export function parseJson(text: string): Document {
  if (hasTooManyValues(text)) {
    const message = t('The file has more than {0} values, which is the limit.', MAX_JSON_VALUES);
    return unreadableDocument('json', text, { span: { start: 0, end: 1 }, message });
  }
  const open: OpenCollection[] = [];
  const repeatedKeys: Document['repeatedKeys'][] = [];
  const extensions: Document['extensions'][number][] = [];
  let result: { root: SyntaxNode; value: unknown } | undefined;
  let error: SyntaxProblem | undefined;
  let lastComma = -1;
  let faults = 0;

  function add(node: SyntaxNode, value: unknown): void {
    lastComma = -1;
    const parent = open.at(-1);
    if (!parent) {
      result ??= { root: node, value };
      return;
    }
    const { key } = parent;
    parent.members.push({ start: (key ?? node).start, end: node.end, key, value: node });
    parent.entries.push([key?.name ?? '', value]);
    parent.key = undefined;
  }

  /** Keeps a key whose value is still to be typed. */
  function settleKey(): void {
    const key = open.at(-1)?.key;
    if (key) add({ type: 'scalar', start: key.end, end: key.end, members: NO_MEMBERS }, null);
  }

  function begin(start: number): void {
    lastComma = -1;
    if (open.length === MAX_NESTING) throw new PastLimit(start, tooDeepMessage());
    open.push({ start, members: [], entries: [] });
  }

  function finish(type: 'object' | 'array', end: number): void {
    if (lastComma >= 0) extensions.push({ type: 'trailing-comma', start: lastComma, end: lastComma + 1 });
    settleKey();
    const { start, members, entries } = open.pop()!;
    const value = type === 'array' ? entries.map((entry) => entry[1]) : Object.fromEntries(entries);
    if (Object.keys(value).length < members.length) repeatedKeys.push(repeatedKeysOf(members));
    add({ type, start, end, members }, value);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: (offset, length) => finish('object', offset + length),
        onArrayEnd: (offset, length) => finish('array', offset + length),
        onObjectProperty: (name, start, length) => {
          settleKey();
          open.at(-1)!.key = { name, start, end: start + length };
        },
        onLiteralValue: (value, start, length) =>
          add({ type: 'scalar', start, end: start + length, members: NO_MEMBERS }, value),
        onSeparator: (separator, offset) => (lastComma = separator === ',' ? offset : -1),
        onComment: (start, length) => {
          if (
            extensions.push({ type: 'comment', start, end: Math.min(start + length, text.length) }) >
            MAX_JSON_COMMENTS
          )
            throw new PastLimit(
              start,
              t('The file has more than {0} comments, which is the limit.', MAX_JSON_COMMENTS),
            );
        },
        onError: (code, start, length) => {
          const end = Math.min(start + length, text.length);
          error ??= conflictIn(text) ?? {
            span: { start, end },
            message: describe(code, text.slice(start, end)),
          };
          if (++faults > MOST_FAULTS) throw new PastLimit(error.span.start, error.message);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (thrown) {
    if (!(thrown instanceof PastLimit)) throw thrown;
    const span = { start: thrown.start, end: thrown.start + 1 };
    return unreadableDocument('json', text, { span, message: thrown.message });
  }
  return {
    format: 'json',
    text,
    value: undefined,
    ...result,
    error,
    repeatedKeys: repeatedKeys.flat(),
    extensions,
  };
}
