/** A test of a keyword against a prompt that costs far less than looking for it. It errs only by saying yes. */
import { basesOf, repeatedVerb } from './english-forms';
import { respellings } from './loanwords';

/** The first three letters of each word that could be typed as this one, with one typo at most. */
function leadsOf(word: string): string[] {
  const [a = '', b = '', c = '', d = ''] = word;
  return [a + b + c, b + a + c, a + c + b, a + b + d, a + c + d, a + a + b, a + b + b];
}

/**
 * Neither Hangul alone, nor a start of three Latin letters that no mark follows to change them.
 * It is put this way round because a failed match takes QuickJS a third of the time.
 */
const UNUSUAL = /(?![A-Za-z\d]{3}(?![^ -~가-힣])|[가-힣][가-힣 ]*$)/y;
/** The leads of a keyword's words, and its numbers. */
const PARTS = /(?:(?<=[ _-])[a-z]{3}|\d+)(?![^ -~가-힣])/g;

/** `text` is folded. The keyword is as its file has it. */
export function mayOccurIn(text: string): (keyword: string) => boolean {
  const alsoJoined = text.includes('re-') ? `${text} ${text.replaceAll('re-', 're')}` : text;
  const words = [...new Set(alsoJoined.match(/[a-z\d]+/g))].flatMap((word) => [word, ...basesOf(word)]);
  const leads = new Set(words.flatMap((word) => [word, repeatedVerb(word) ?? word]).flatMap(leadsOf));
  const characters = new Set([' 줘', text, ...respellings(text.replace(/[\s_-]/g, ''))].join(''));
  const isInText = (character: string): boolean => characters.has(character);
  const joined = words.join(' ');
  // For tables whose keywords all start alike.
  const hasAllParts = (keyword: string): boolean =>
    (keyword.toLowerCase().match(PARTS) ?? []).every((part) => leads.has(part) || joined.includes(part));
  return (keyword) => {
    if (UNUSUAL.test(keyword)) return true;
    if (keyword >= '가') return characters.has(keyword[0]!) && keyword.split('').every(isInText);
    return leads.has(keyword.slice(0, 3).toLowerCase()) && hasAllParts(keyword);
  };
}
