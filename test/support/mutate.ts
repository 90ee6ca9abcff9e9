import fc from 'fast-check';

const SCRAPS = ['', '', ...'"\',:{}[]#|\\\n\r\t\0\ufeff😀', '\ud83d', '한'.normalize('NFD')].concat(
  ': ~- ~\r\n~  ~//~/*~&a ~*a~<<: ~---\n~!!set ~? '.split('~'),
);
const VALUES = [...'null 1e999 -1 true [] {} [[]] [null] "" "__proto__" "/" "("'.split(' '), '" "'];

export const mutation = fc.record({
  at: fc.noBias(fc.nat()),
  length: fc.constantFrom(0, 0, 1, 3, 20, 100_000),
  scrap: fc.constantFrom(...SCRAPS),
  value: fc.constantFrom(...VALUES),
  type: fc.constantFrom('splice', 'splice', 'value', 'copy'),
});

/** Half of them leave a file that parses, so that the damage gets past the parser. */
export function mutate(text, { at, length, scrap, value, type }) {
  if (type === 'splice') {
    const start = at % (text.length + 1);
    return { text: text.slice(0, start) + scrap + text.slice(start + length), offset: start + scrap.length };
  }
  const words = [...text.matchAll(/"[^"\n]*"|\[[^[\]{}]*\]|[\p{L}\d/][\p{L}\d/_-]*/gu)];
  if (words.length === 0) return { text, offset: 0 };
  const { 0: word, index } = words[at % words.length];
  const other = type === 'value' ? value : words[(at >> 12) % words.length][0];
  return { text: text.slice(0, index) + other + text.slice(index + word.length), offset: index + 1 };
}

/** Windows is there to show what differs on it, and is many times slower with files, most of all under Wine. */
export const runsHere = (runs) => (process.platform === 'win32' ? runs / 20 : runs);
