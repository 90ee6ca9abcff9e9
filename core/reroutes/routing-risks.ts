/** Risks in where prompts go. Each rests on a reroute, so the matcher has confirmed it. */
import { t } from '@vscode/l10n';
import { match, type Verdict } from '../matcher/match';
import { isSensitive } from '../triggers/command';
import type { Row, Table } from '../triggers/table';
import { commandOf, type Reroute } from './reroutes';
import type { Risk } from './risk';

/** Why the old table held a prompt back from the command that now gets it, if a guard did. */
function guardThatHeld(before: Table, { prompt, after }: Reroute): Verdict | undefined {
  return match(before, prompt)
    .candidates.filter(({ row }) => row.trigger.command === commandOf(after))
    .map(({ verdict }) => verdict)
    .find(({ type }) => type === 'missing-hint' || type === 'missing-context' || type === 'mention');
}

function weakenedGuard(command: string, prompt: string, verdict: Verdict): Risk {
  const describe: Risk['describe'] = ({ name, words }) => {
    const [what, example] = [name(command), words(prompt)];
    if (verdict.type === 'missing-context')
      return t(
        'The guard of {0} is weakened: {1} now fires it without {2}.',
        what,
        example,
        verdict.missing.map(words).join(', '),
      );
    return verdict.type === 'missing-hint'
      ? t('The guard of {0} is weakened: {1} now fires it without any of its old hints.', what, example)
      : t('The guard of {0} is weakened: a mere mention, such as {1}, now fires it.', what, example);
  };
  return { kind: 'guard-weakened', command, prompt, describe };
}

function sensitiveRoute(command: string, prompt: string): Risk {
  return {
    kind: 'sensitive-route',
    command,
    prompt,
    describe: ({ name, words }) =>
      t('The sensitive command {0} gets new prompts, such as {1}.', name(command), words(prompt)),
  };
}

/** At most one for each trigger that gains prompts. */
export function routingRisks(
  before: Table,
  reroutes: readonly Reroute[],
  sensitive: readonly string[],
): Risk[] {
  const risks = new Map<Row, Risk>();
  for (const reroute of reroutes) {
    const { prompt, after: row, cause } = reroute;
    if (!row || cause === 'combined' || risks.get(row)?.kind === 'guard-weakened') continue;
    const { command } = row.trigger;
    const verdict = cause === 'keyword' && guardThatHeld(before, reroute);
    const exposesSensitive = isSensitive(command, sensitive);
    if (verdict) risks.set(row, { ...weakenedGuard(command, prompt, verdict), exposesSensitive });
    else if (exposesSensitive && !risks.has(row)) risks.set(row, sensitiveRoute(command, prompt));
  }
  return [...risks.values()];
}
