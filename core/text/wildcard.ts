/** Whether the whole text fits a pattern in which `*` is any text. No backtracking: patterns come from projects. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let offset = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, offset);
    if (found < 0) return false;
    offset = found + piece.length;
  }
  return text.length - last.length >= offset && text.endsWith(last);
}
