import type { Span } from '../text/span';

export function matchesAll(matcher: string): boolean {
  return matcher === '' || matcher === '*' || matcher === '.*';
}

/** The names of a matcher that is a plain list of them; `undefined` for a regular expression. */
export function namesIn(matcher: string): (Span & { readonly name: string })[] | undefined {
  if (!/^[\w|, -]*$/.test(matcher)) return undefined;
  return [...matcher.matchAll(/[\w-]+(?: +[\w-]+)*/g)].map(({ 0: name, index }) => ({
    name,
    start: index,
    end: index + name.length,
  }));
}
