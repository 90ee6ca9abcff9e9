// Tests on UTF-16 codes of lower-case text. They stand in for regular expressions, which are slow to compile.
import { scriptOf } from '../words/script';

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

export const isLatin = (code: number): boolean => code >= 0x61 && code <= 0x7a;

export const isAlphanumeric = (code: number): boolean => scriptOf(code) === 'spaced';

/** What NFKC makes of letters typed alone, as in ㄱㄱ and ㅋㅋ. */
export const isJamo = (code: number): boolean => code >= 0x1100 && code <= 0x11ff;

export const isLetterOrDigit = (code: number): boolean => scriptOf(code) !== 'none' || isJamo(code);

/** White space, and the nothing that lies beyond either end of a text. */
export const isBlank = (code: number): boolean => !(code > 0x20);
