import { t } from '@vscode/l10n';
import { Composer, Lexer, Parser, isAlias, isMap, isScalar, isSeq, type CST, type ParsedNode } from 'yaml';
import { messageOf } from '../errors';
import { MAX_NESTING, MAX_TRIGGERS, MAX_YAML_ALIASES, MAX_YAML_TOKENS } from '../limits';
import { lineEnd, lineStart } from '../text/lines';
import { conflictIn } from './conflict';
import { unreadableDocument, repeatedKeysOf } from './document';
import type { Document, Member, SyntaxNode, SyntaxProblem } from './document';
import { isTooDeep, tooDeepMessage } from './nesting';
import { describeAliasError, describeYamlError } from './yaml-messages';

/** Under these keys `007`, `true` and `1.10` are the words that the user typed. */
const WORD_KEYS = new Set(['keyword', 'prompt']);
/** The same for lists of words, where `null` stands for no list. */
const LIST_KEYS = new Set(['keywords', 'context_hints', 'context_required', 'trigger_keywords', 'triggers']);

const isNull = (node: unknown): boolean => isScalar(node) && node.value === null;

function problemAt(start: number, message: string, end = start + 1): SyntaxProblem {
  return { span: { start, end }, message };
}

/** Checks the limits token by token, before the costly and recursive stages run. */
function tokenize(text: string): CST.Token[] | SyntaxProblem {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let [lexemes, aliases] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // Only the first error is reported, and each one is costly to make.
    if (tokens.at(-1)?.type === 'error') break;
    if (++lexemes > MAX_YAML_TOKENS) {
      return problemAt(
        parser.offset - 1,
        t('The file has more than {0} YAML tokens, which is the limit. Split it.', MAX_YAML_TOKENS),
      );
    }
    if (lexeme.startsWith('*') && ++aliases > MAX_YAML_ALIASES) {
      return problemAt(
        parser.offset - lexeme.length,
        t('The file has more than {0} aliases, which is the limit.', MAX_YAML_ALIASES),
      );
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_NESTING + 2) return problemAt(parser.offset - 1, tooDeepMessage());
    const top = parser.stack.at(-1);
    if (top && 'items' in top && top.items.length > MAX_TRIGGERS + 1) {
      return problemAt(
        top.offset,
        t('This list has more than {0} entries, which is the limit.', MAX_TRIGGERS),
      );
    }
  }
  return [...tokens, ...parser.end()];
}

function buildTree(text: string, contents: ParsedNode | null): Pick<Document, 'root' | 'repeatedKeys'> {
  const anchors = new Map<string, ParsedNode>();
  const repeated: Document['repeatedKeys'][] = [];

  function keepAsTyped(node: ParsedNode | null, inList = false): void {
    const target = isAlias(node) ? anchors.get(node.source) : node;
    if (isScalar(target) && target.source && typeof target.value !== 'string') target.value = target.source;
    else if (isSeq(target) && !inList) for (const item of target.items) keepAsTyped(item, true);
  }

  function membersOf(node: ParsedNode): Member[] {
    if (isMap(node)) {
      const members = node.items.map((pair): Member => {
        const { start, end } = convert(pair.key, node.range[0]);
        const name = isScalar(pair.key) ? String(pair.key.value) : text.slice(start, end);
        const value = convert(pair.value, end);
        if (WORD_KEYS.has(name) || (LIST_KEYS.has(name) && !isNull(pair.value))) keepAsTyped(pair.value);
        return { start, end: value.end, key: { name, start, end }, value };
      });
      repeated.push(
        repeatedKeysOf(members).filter(({ first }) => text.slice(first.start, first.end) !== '<<'),
      );
      return members;
    }
    if (!isSeq(node)) return [];
    const tokens =
      node.srcToken?.type === 'block-seq' ? node.srcToken.items.flatMap((item) => item.start) : [];
    const dashes = tokens.filter((token) => token.type === 'seq-item-ind');
    return node.items.map((item, index) => {
      const value = convert(item, node.range[0]);
      return { start: dashes[index]?.offset ?? value.start, end: value.end, value };
    });
  }

  function convert(node: ParsedNode | null, emptyAt: number): SyntaxNode {
    if (!node?.range) return { type: 'scalar', start: emptyAt, end: emptyAt, members: [] };
    if (node.anchor) anchors.set(node.anchor, node);
    const members = membersOf(node);
    const block = (isMap(node) || isSeq(node)) && !node.flow;
    const start = node.range[0];
    let end = (block ? members.at(-1)?.end : undefined) ?? node.range[1];
    while (end > start && /\s/.test(text[end - 1]!)) end--;
    const type = isMap(node) ? 'object' : isSeq(node) ? 'array' : isAlias(node) ? 'alias' : 'scalar';
    return { type, start, end, block, anchored: Boolean(node.anchor), members };
  }

  return { root: contents ? convert(contents, 0) : undefined, repeatedKeys: repeated.flat() };
}

export function bareCarriageReturnMessage(): string {
  return t('Lines end in a bare carriage return. Save the file with LF or CRLF line ends.');
}

/** The library's message would send the user looking for a fault that cannot be seen. */
function hiddenCause(text: string, offset: number): string | undefined {
  const line = text.slice(lineStart(text, offset), lineEnd(text, offset));
  if (line.includes('\r')) return bareCarriageReturnMessage();
  return /[\u00a0\u3000]/.test(line)
    ? t('This line has a no-break or full-width space. Use a plain one.')
    : undefined;
}

export function parseYaml(text: string): Document {
  const tokens = tokenize(text);
  if (!Array.isArray(tokens)) return unreadableDocument('yaml', text, tokens);
  // The library's own check for repeated keys is quadratic.
  const composer = new Composer({
    keepSourceTokens: true,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [parsed, ...others] = composer.compose(tokens, true, text.length);
  const tree = buildTree(text, parsed!.contents);

  const [first] = parsed!.errors;
  const second = others.find(({ contents }) => !isNull(contents));
  let error =
    first &&
    (conflictIn(text) ??
      problemAt(
        first.pos[0],
        hiddenCause(text, first.pos[0]) ?? describeYamlError(first.message),
        Math.min(first.pos[1], text.length),
      ));
  if (second)
    error ??= problemAt(second.range[0], t('The file holds a second YAML document. Keep only one.'));

  let value: unknown;
  try {
    value = parsed!.toJS();
  } catch (thrown) {
    error ??= problemAt(
      offendingAlias(text, tree.root, messageOf(thrown)),
      describeAliasError(messageOf(thrown)),
    );
  }
  // Aliases can nest a value more deeply than its text, even without end.
  if (isTooDeep(value)) return unreadableDocument('yaml', text, problemAt(0, tooDeepMessage()));
  return { format: 'yaml', text, value, ...tree, error, extensions: [] };
}

/** The library reports a bad alias without its place, but ends the message with its name. */
function offendingAlias(text: string, root: SyntaxNode | undefined, message: string): number {
  const aliasesIn = (node: SyntaxNode): SyntaxNode[] =>
    node.type === 'alias' ? [node] : node.members.flatMap((member) => aliasesIn(member.value));
  const aliases = root ? aliasesIn(root) : [];
  const named = aliases.find(({ start, end }) => message.endsWith(` ${text.slice(start + 1, end)}`));
  return (named ?? aliases.at(-1))?.start ?? 0;
}
