// Tests on UTF-16 codes of lower-case text. They stand in for regular expressions, which are slow to compile.

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

export const isLatin = (code: number): boolean =>
  (code >= 0x61 && code <= 0x7a) || (code >= 0xe0 && code <= 0x24f);

export const isAlphanumeric = (code: number): boolean => isLatin(code) || isDigit(code);

/** Syllables, and the conjoining jamo that NFKC makes of ㄱㄱ. */
export const isHangul = (code: number): boolean =>
  (code >= 0xac00 && code <= 0xd7a3) || (code >= 0x1100 && code <= 0x11ff);

export const isKana = (code: number): boolean => code >= 0x3041 && code <= 0x30ff;

export const isHan = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;

export const isLetterOrDigit = (code: number): boolean =>
  isAlphanumeric(code) || (code >= 0x370 && code < 0x2000) || isHangul(code) || isKana(code) || isHan(code);

/** White space, and the nothing that lies beyond either end of a text. */
export const isBlank = (code: number): boolean => !(code > 0x20);
