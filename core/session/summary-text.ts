import { t } from '@vscode/l10n';
import { printable, truncate } from '../text/display';
import type { Summary } from './summary';

const MOST_NAMES = 10;
const MAX_NAME_LENGTH = 60;

/** With a full-width at sign, which no service takes for a mention. */
function shown(name: string): string {
  return truncate(printable(name), MAX_NAME_LENGTH).replaceAll('@', '＠');
}

function listed(counts: Record<string, number> | null): string {
  const entries = Object.entries(counts ?? {}).sort(([, a], [, b]) => b - a);
  const names = entries.slice(0, MOST_NAMES).map(([name, count]) => `${shown(name)} ${count}`);
  return names.join(', ') + (entries.length > MOST_NAMES ? ', …' : '');
}

/** For a chat. What is not known is left out. */
export function summaryText(project: string, { tokens, tools, agents }: Summary): string {
  const [toolList, agentList] = [listed(tools), listed(agents)];
  return [
    t('A Claude Code session in {0} has ended.', shown(project)),
    tokens &&
      t(
        'Tokens: {0} in, {1} out, {2} read from the cache.',
        tokens.input + tokens.cacheWrite,
        tokens.output,
        tokens.cacheRead,
      ),
    tokens?.includesSubagents === false && agentList && t("The subagents' tokens are not counted."),
    toolList && t('Tools: {0}', toolList),
    agentList && t('Agents: {0}', agentList),
  ]
    .filter(Boolean)
    .join('\n');
}
