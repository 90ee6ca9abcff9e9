/** An input box flattens pasted lines, and without its line breaks a log or a code block reads as a request. */

/** A key or an input method changes only a few characters at once, wherever the cursor is. */
export function looksPasted(before: string, after: string): boolean {
  let start = 0;
  while (start < after.length && before[start] === after[start]) start++;
  return !before.endsWith(after.slice(start + 4));
}

/** The box's value with the clipboard's lines in place of their flattened form, if it holds that. */
export function withPastedLines(value: string, clipboard: string): string | undefined {
  if (!clipboard.trimEnd().includes('\n')) return undefined;
  // Browsers differ in what they put for a line break, and in what they keep at either end.
  const flattened = [clipboard, clipboard.trimEnd(), clipboard.trim()]
    .flatMap((text) => [' ', ''].map((gap) => text.replace(/\r?\n/g, gap)))
    .find((text) => value.includes(text));
  return flattened && value.replace(flattened, () => clipboard);
}
