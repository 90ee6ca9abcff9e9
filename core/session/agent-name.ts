import { matchesWildcard } from '../text/wildcard';

/** A plugin's agent, `plugin:reviewer`, also goes by `reviewer`. */
export function isAgentNamed(pattern: string, agent: string): boolean {
  const [wanted, name] = [pattern, agent].map((text) => text.normalize().toLowerCase()) as [string, string];
  return matchesWildcard(wanted, name) || matchesWildcard(`*:${wanted}`, name);
}
