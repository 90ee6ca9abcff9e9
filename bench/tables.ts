export interface GeneratedTrigger {
  id: string;
  keywords: string[];
  command: string;
  description: string;
  priority: number;
  context_hints?: string[];
}

const SYLLABLES = 'ba de ki lo mu ra se ti vo zu cha fen gor hal jin pex quo wim'.split(' ');
const HANGUL = [...'가너도루미배서오주치카터포후결제검토'];
const NOUNS = ['sync', 'audit', 'report', 'triage', 'sweep', 'draft', 'index'];
const HINTS = ['staging', 'nightly', 'ticket', 'backlog', '운영', '점검', 'invoice'];

/** A different word for each number, in which neighbours share no prefix. */
function word(number: number, parts: readonly string[]): string {
  return [0, 1, 2, 3]
    .map((place) => parts[Math.floor(number / parts.length ** place) % parts.length])
    .join('');
}

/** A table without findings: three keywords each, one of them Korean, and hints on every third trigger. */
export function generateTriggers(count: number): GeneratedTrigger[] {
  return Array.from({ length: count }, (_, index) => {
    const [name, noun] = [word(index, SYLLABLES), NOUNS[index % NOUNS.length]!];
    return {
      id: `${name}-${noun}`,
      keywords: [`${name}-${noun}`, `${name} ${noun}`, word(index, HANGUL)],
      command: `/team:${name}-${noun}`,
      description: `Runs the ${noun} workflow of the ${name} service.`,
      priority: count - index,
      context_hints: index % 3 === 0 ? [HINTS[index % 7]!, HINTS[(index + 3) % 7]!] : undefined,
    };
  });
}

export function tableText(triggers: readonly GeneratedTrigger[]): string {
  return `${JSON.stringify({ version: '1.0', triggers }, undefined, 2)}\n`;
}
