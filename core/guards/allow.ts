import { plainBashWords } from './bash';
import { plainPowerShellWords } from './powershell';
import { fitsWord, readPattern, type Shell } from './words';

function fits(wanted: string[], words: readonly string[]): boolean {
  const isOpenEnded = wanted.length > 1 && wanted.at(-1) === '*';
  const fixed = isOpenEnded ? wanted.slice(0, -1) : wanted;
  const hasLength = isOpenEnded ? words.length >= fixed.length : words.length === fixed.length;
  return hasLength && fixed.every((word, index) => fitsWord(word, words[index]!));
}

export function isAllowed(command: string, patterns: readonly string[], shell: Shell = 'bash'): boolean {
  const words = (shell === 'bash' ? plainBashWords : plainPowerShellWords)(
    command.replace(/^ +|[ \n]$/g, ''),
  );
  if (!words) return false;
  return patterns.map(readPattern).some(({ words: wanted, shell: only }) => {
    if (only && only !== shell) return false;
    // In Claude Code's own rules, "npm test:*" is "npm test *".
    const last = wanted.at(-1) ?? '';
    return fits(
      only && last.endsWith(':*') ? [...wanted.slice(0, -1), last.slice(0, -2), '*'] : wanted,
      words,
    );
  });
}
