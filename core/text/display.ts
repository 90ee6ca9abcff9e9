/** Showing users' text as text, wherever it goes. */

/** Spells out the characters that could move a terminal's cursor, break a line or hide text. */
export function printable(text: string): string {
  // The classes below take long to compile, and ASCII and CJK text has none of them.
  if (!/[^ -~\u3000-\ud7a3]/.test(text)) return text;
  return text.replace(/\p{Cc}|\p{Cf}|\p{Zl}|\p{Zp}/gu, (character) => {
    if (character === '\n') return '\\n';
    return `\\u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`;
  });
}

export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** For a user's word inside one of our sentences. */
export function quote(text: string): string {
  return `"${printable(truncate(text, 120))}"`;
}

export function quoteAll(texts: readonly string[], most = 6): string {
  return texts.slice(0, most).map(quote).join(', ') + (texts.length > most ? ', …' : '');
}

export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_{}[\]()<>#+!|~&@$]|:(?=\/\/)/g, '\\$&');
}

export function markdownCode(text: string): string {
  const body = printable(text) || ' ';
  const longestRun = (body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${body} ${fence}` : `${fence}${body}${fence}`;
}
