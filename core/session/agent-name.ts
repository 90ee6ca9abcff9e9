import { matchesWildcard } from '../text/wildcard';
import { composed } from '../text/fold';

/** A plugin's agent, `plugin:reviewer`, also goes by `reviewer`. */
export function isAgentNamed(pattern: string, agent: string): boolean {
  const [wanted, name] = [pattern, agent].map((text) => composed(text).toLowerCase()) as [string, string];
  return matchesWildcard(wanted, name) || matchesWildcard(`*:${wanted}`, name);
}
