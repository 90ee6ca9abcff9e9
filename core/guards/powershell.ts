/** Enough of PowerShell's syntax to find the commands in a script, wherever they are nested. */
import { programOf, type Script, type ShellWord, type Statement, type Words } from './words';

const MAX_DEPTH = 64;

const BLANK = /(?:[^\S\r\n]|`\r?\n|,|<#[^]*?#>|#.*)+/y;
const REDIRECTION = /[\d*]?>>?(?:&\d)?/y;
const SEPARATOR = /[;|\r\n]|&&/y;
const CALL_OPERATOR = /&|\.(?=[\s$'"(])/y;
const KEYWORD =
  /(?:if|else(?:if)?|for(?:each)?|while|do|until|switch|try|catch|finally|return|throw|param|begin|process|end)(?=[\s({])/iy;
/** Of a variable, a key of a table or a loop's variable. A command may follow. */
const ASSIGNMENT =
  /(?:(?:\[[\w.[\]]{1,200}\] *){0,4}\$[\w$:.{}[\]'"]{1,200}|\w{1,200})(?: {0,40}(?:[-+*/%]|\?\?)?=| {1,40}in(?=\s))/iy;
const EXPRESSION_START = /[$@['"!+-]|\d+(?!\w)/y;
const WORD_END = /[\s;|&,)}>]|$/y;
const OPENER = /[$@]?\(|@?\{/y;
const VARIABLE = /\$(?:\{[^{}]*\}|[\w:?^$\u00a1-\uffff]+)/y;
const SINGLE_QUOTED = /'((?:[^']|'')*)'/y;
const LITERAL_HERE_STRING = /@'[ \t]*\r?\n([^]*?)^'@/my;
/** These run a text or a program from within an expression. */
const RUNS_BY_METHOD = /\[(?:[\w.]*\.)?(?:scriptblock|process)\]::|\.Invoke(?:Script)?\(/i;

/** PowerShell takes typographic quotes and dashes for plain ones. */
function plain(source: string): string {
  return source.replace(/[‘-‛]/g, "'").replace(/[“-„]/g, '"').replace(/[–-―]/g, '-');
}

type OpenWord = { -readonly [Key in keyof ShellWord]: ShellWord[Key] };

class Unreadable extends Error {}

class Parser {
  readonly statements: Statement[] = [];
  private at = 0;
  private depth = 0;

  constructor(private readonly source: string) {}

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  /** Reads statements up to `closer`, or without one to the end. */
  readBlock(closer?: string): void {
    if (++this.depth > MAX_DEPTH) throw new Unreadable();
    for (;;) {
      while (this.take(BLANK) ?? this.take(SEPARATOR) ?? this.take(KEYWORD) ?? this.take(ASSIGNMENT));
      const next = this.source[this.at];
      if (next === closer) break;
      if (next === undefined || next === ')' || next === '}') throw new Unreadable();
      if (!this.readNested()) this.readStatement();
    }
    this.at++;
    this.depth--;
  }

  private readNested(): string | undefined {
    const opener = this.take(OPENER)?.[0];
    if (opener) this.readBlock(opener.endsWith('{') ? '}' : ')');
    return opener;
  }

  private readStatement(): void {
    const isCommand = Boolean(this.take(CALL_OPERATOR)) || !this.peek(EXPRESSION_START);
    const words: ShellWord[] = [];
    for (;;) {
      while (this.take(BLANK) ?? this.take(REDIRECTION));
      if (this.peek(WORD_END)) break;
      if (!isCommand && this.take(/[-+*/%?]*=/y)) return;
      words.push(this.readWord());
    }
    if (isCommand && words.length > 0) this.statements.push({ words });
  }

  private readWord(): ShellWord {
    const word: OpenWord = { value: '', expands: false, splits: false, isGlob: false };
    // `@name` spreads a variable over the arguments.
    if (this.peek(/@\w/y)) word.expands = word.splits = true;
    while (!this.peek(WORD_END)) {
      const literal =
        this.take(LITERAL_HERE_STRING)?.[1] ?? this.take(SINGLE_QUOTED)?.[1]?.replaceAll("''", "'");
      if (literal !== undefined) word.value += literal;
      else if (this.take(/@"[ \t]*\r?\n/y)) this.readExpandable(word, /^"@/my);
      else if (this.take(/"/y)) this.readExpandable(word, /"(?!")/y);
      else if (this.peek(/'|<#/y)) throw new Unreadable();
      else if (this.peek(/@?\{/y)) word.value += this.readNested() && '<block>';
      else if (this.readExpansion(word, OPENER)) word.splits = true;
      else word.value += this.take(/`?([^])/y)![1];
    }
    return word;
  }

  private readExpandable(word: OpenWord, end: RegExp): void {
    while (!this.take(end)) {
      if (this.readExpansion(word, /\$\(/y)) continue;
      const [text, character] = this.take(/(?:`|"(?="))?([^])/y) ?? [];
      if (text === undefined) throw new Unreadable();
      word.value += text === '`n' ? '\n' : character;
    }
  }

  private readExpansion(word: OpenWord, opener: RegExp): boolean {
    const text = this.peek(opener) ? this.readNested() && '$result' : this.take(VARIABLE)?.[0];
    if (!text) return false;
    word.value += text;
    word.expands = true;
    return true;
  }
}

const ALIASES = {
  'remove-item': 'rm ri del erase rd rmdir',
  'move-item': 'mv mi move',
  'copy-item': 'cp cpi copy',
  'rename-item': 'ren rni',
  'new-item': 'ni',
  'clear-content': 'clc',
  'get-content': 'cat gc type',
  'stop-process': 'kill spps',
  'stop-service': 'spsv',
  'start-process': 'start saps',
  'invoke-command': 'icm',
  'invoke-expression': 'iex',
  'invoke-webrequest': 'iwr',
  'invoke-restmethod': 'irm',
};
const CMDLET_OF_ALIAS = new Map(
  Object.entries(ALIASES).flatMap(([name, aliases]) => aliases.split(' ').map((alias) => [alias, name])),
);

/**
 * A call of a cmdlet in one spelling: its full name, in lower case, and with `-Recurse:$true` as the long option
 * `--recurse`. `undefined` for any other program.
 */
export function asCmdlet([program, ...args]: Words): Words | undefined {
  const given = programOf(program!);
  const name = CMDLET_OF_ALIAS.get(given) ?? given;
  if (!/^[a-z]+-[a-z*]+$/.test(name)) return undefined;
  const spelt = (value: string): string =>
    value.toLowerCase().replace(/^-(?=[a-z]*[aeou])([a-z]{4,})(:.*)?$/, '--$1');
  return [{ ...program!, value: name }, ...args.map((word) => ({ ...word, value: spelt(word.value) }))];
}

export function parsePowerShell(source: string): Script {
  const parser = new Parser(plain(source));
  let isWhole = !RUNS_BY_METHOD.test(source);
  try {
    parser.readBlock();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    isWhole = false;
  }
  return { statements: parser.statements, isWhole };
}

/** As `plainBashWords`. Quotes protect little here, as Windows hands the arguments of a `.cmd` file to another shell. */
export function plainPowerShellWords(command: string): string[] | undefined {
  const words = command.match(/'[^']*'|"[^"]*"|[^ ]+/g) ?? [];
  const values = words.map((word, index) =>
    index > 0 && /^(['"]).*\1$/.test(word) ? word.slice(1, -1) : word,
  );
  return values.length > 0 && values.every((value) => /^[\w./\\:=+ 가-힣-]+$/.test(value))
    ? values
    : undefined;
}
