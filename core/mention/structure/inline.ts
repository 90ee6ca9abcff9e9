import { isBlank, isLatin } from '../characters';
import { QUOTES, REQUEST_TAGS } from '../cues/layout';
import type { Mention, MentionKind } from '../mention';

/**
 * Each match is one character. Neither an apostrophe nor the inch sign of 27" opens anything.
 * The first group only saves time: QuickJS would try every alternative at every offset.
 */
const OPENER =
  /(?=[`“‘「『«《<["':~w])(?:[`“‘「『«《]|<(?=[a-z!])|\[(?=[^[\]\n]{1,120}\][(\]]|[^[\]\n]{1,120}\]\[[\w-]{0,20}\])|\B["']|:(?=\/\/)|~(?=~~)|w(?=ww\.))/g;
const URL_REST = /[^\s<>"'`)\]\u3000-\u30ff]*/y;
const TAG = /<([a-z][\w:-]{0,60})(?:\s[^<>]{0,500})?>/y;
const BLANK_LINE = /\n[ \t\r]*\n/g;
/** A longer run of backticks or tildes closes like one of this length. */
const MAX_FENCE = 8;

function enclosure(kind: MentionKind, start: number, cueLength: number, end: number): Mention {
  return { kind, cue: { start, end: start + cueLength }, region: { start, end } };
}

/** Gives the first quotation, code, link, URL or element that starts between two offsets. Offsets must ascend. */
export function createInlineScanner(text: string): (from: number, to: number) => Mention | undefined {
  // Each search is remembered until it is passed, so that unclosed openers cost one pass and not one each.
  const searches = new Map<string, number>();
  let opener = -1;
  let paragraphEnd = -1;
  let closedTags: Set<string> | undefined;

  function search(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
  }

  function closerOf(mark: string, from: number, closes?: (index: number) => boolean): number {
    let index = searches.get(mark) ?? -1;
    if (index >= from) return index;
    index = text.indexOf(mark, from);
    while (index >= 0 && closes && !closes(index)) index = text.indexOf(mark, index + 1);
    if (index < 0) index = Infinity;
    searches.set(mark, index);
    return index;
  }

  function startsLine(index: number): boolean {
    while (text[index - 1] === ' ' || text[index - 1] === '\t') index--;
    return index === 0 || text[index - 1] === '\n';
  }

  function endsWord(index: number): boolean {
    return !isLatin(text.charCodeAt(index + 1)) && !isBlank(text.charCodeAt(index - 1));
  }

  function quotation(start: number, endOfLine: number): Mention | undefined {
    const mark = text[start]!;
    const single = mark === "'" || mark === '‘';
    const close = closerOf(QUOTES[mark]!, start + 1, single ? endsWord : undefined);
    if (close > endOfLine) {
      if (single || close === Infinity) return undefined;
      if (paragraphEnd < start) paragraphEnd = search(BLANK_LINE, start);
      if (close > paragraphEnd) return undefined;
    }
    return enclosure('quotation', start, 1, close + 1);
  }

  function code(start: number, endOfLine: number): Mention | undefined {
    let length = 1;
    while (text[start + length] === text[start]) length++;
    opener = start + length - 1;
    const mark = text.slice(start, start + Math.min(length, MAX_FENCE));
    let close = closerOf(mark, start + length);
    if (close < endOfLine) {
      return mark[0] === '`' ? enclosure('inline-code', start, length, close + mark.length) : undefined;
    }
    if (length < 3) return undefined;
    if (!startsLine(start) && (mark[0] === '~' || (close === Infinity && endOfLine - start > 20)))
      return undefined;
    // A fence in the middle of a line of code closes nothing.
    while (close < Infinity && !startsLine(close)) {
      const after = close + mark.length;
      if (isBlank(text.charCodeAt(after))) break;
      close = closerOf(mark, after);
    }
    return enclosure('code', start, length, Math.min(close + mark.length, text.length));
  }

  function element(start: number): Mention | undefined {
    if (text.startsWith('<!--', start)) {
      return enclosure('code', start, 4, Math.min(closerOf('-->', start) + 3, text.length));
    }
    TAG.lastIndex = start;
    const [tag, name] = TAG.exec(text) ?? [];
    if (!tag || !name || REQUEST_TAGS.has(name)) return undefined;
    const isPaste = name === 'pasted_content';
    const kind = isPaste ? 'pasted' : name.includes('-') || name.includes('_') ? 'machine' : 'code';
    closedTags ??= new Set(text.match(/<\/[\w:-]+(?: id="\w{1,40}")?>/g));
    // Claude Code repeats a paste's id in its closing tag.
    const repeated = `</${tag.slice(1)}`;
    const closer = closedTags.has(repeated) ? repeated : `</${name}>`;
    const close = closedTags.has(closer) ? closerOf(closer, start) : isPaste ? text.length : Infinity;
    if (close < Infinity)
      return enclosure(kind, start, tag.length, Math.min(close + closer.length, text.length));
    if (tag.includes('=')) return enclosure('code', start, tag.length, start + tag.length);
    // A message that was cut short stands at the start of a line; "<service-name>" in a sentence is a placeholder.
    const after = start + tag.length;
    const isCutShort = kind === 'machine' && startsLine(start) && text[after] !== ' ';
    return isCutShort ? enclosure(kind, start, tag.length, text.length) : undefined;
  }

  function url(index: number, from: number): Mention {
    let start = index;
    while (start > from && isLatin(text.charCodeAt(start - 1))) start--;
    URL_REST.lastIndex = index;
    URL_REST.test(text);
    return enclosure('url', start, index + 3 - start, URL_REST.lastIndex);
  }

  return (from, to) => {
    if (opener < from) opener = search(OPENER, from);
    for (; opener < to; opener = search(OPENER, opener + 1)) {
      const mark = text[opener];
      let found: Mention | undefined;
      if (mark === '`' || mark === '~') found = code(opener, to);
      else if (mark === '<') found = element(opener);
      else if (mark === '[') found = enclosure('link', opener, 1, text.indexOf(']', opener) + 1);
      else if (mark === ':' || mark === 'w') found = url(opener, from);
      else found = quotation(opener, to);
      if (found) return found;
    }
    return undefined;
  };
}
