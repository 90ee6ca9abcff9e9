import { generateTriggers } from './tables';

const VERBS = 'Audits Builds Explains Migrates Profiles Reviews Summarises'.split(' ');
const NOUNS =
  `alerts backups budgets caches charts contracts dashboards invoices licences locales logs manifests metrics
  orders payloads permissions queries queues releases schemas secrets sessions tickets tokens traces webhooks`.split(
    /\s+/,
  );
const KOREAN_NOUNS =
  '결제 계약 권한 로그 매출 백업 비용 알림 예산 이력 일정 장애 주문 지표 캐시 쿼리 품질'.split(' ');

/**
 * The files of skills without overlap, every third in Korean. As in real projects, each has a few words of its own
 * and many that others have too: those are what would make comparing them quadratic.
 */
export function generateSkills(count: number): Record<string, string> {
  let seed = 1;
  const pick = (words: readonly string[]): string =>
    words[(seed = (seed * 48271) % 2147483647) % words.length]!;
  const some = (words: readonly string[]): string => [0, 1, 2].map(() => pick(words)).join(', ');
  const files = generateTriggers(count).map(({ id }, index) => {
    const own = id.split('-')[0]!;
    const subject = `${own}ctl, ${own}db, ${own}hub, ${own}kit`;
    const description =
      index % 3 === 2
        ? `${subject}의 ${some(KOREAN_NOUNS)} 항목을 정리합니다. ${some(KOREAN_NOUNS)} 문의가 있을 때 사용합니다.`
        : `${pick(VERBS)} the ${some(NOUNS)} of ${subject}. Use when someone asks about their ${some(NOUNS)}.`;
    const steps = Array.from(
      { length: 20 },
      (_, step) => `${step + 1}. Read the ${some(NOUNS)} and note what changed.`,
    );
    const text = `---\nname: ${id}\ndescription: ${description}\n---\n\n# ${id}\n\n${steps.join('\n')}\n`;
    return [`.claude/skills/${id}/SKILL.md`, text] as const;
  });
  return Object.fromEntries(files);
}
