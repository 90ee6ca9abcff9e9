/** Whether the whole text fits a pattern in which `*` is any text. No backtracking: patterns come from projects. */
export function matchesWildcard(pattern: string, text: string): boolean {
  // Most patterns are ruled out by their start or end, and that costs no split.
  const star = pattern.indexOf('*');
  if (star < 0 || !text.startsWith(pattern.slice(0, star))) return text === pattern;
  if (!text.endsWith(pattern.slice(pattern.lastIndexOf('*') + 1))) return false;
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop()!;
  let offset = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, offset);
    if (found < 0) return false;
    offset = found + piece.length;
  }
  return text.length - last.length >= offset;
}
