/** Risks in where prompts go. Each rests on a reroute, so the matcher has confirmed it. */
import { t } from '@vscode/l10n';
import { planCompile } from '../../compile/plan';
import { match, route, type Verdict } from '../../matcher/match';
import { PROJECT_TABLE } from '../../project/file-kind';
import type { Project } from '../../project/project';
import { compiledTable, configOf, liveTable } from '../../tables/tables';
import { isSensitive } from '../../triggers/command';
import type { Row } from '../../triggers/table';
import { commandOf, findReroutes, type Reroute } from './reroutes';
import type { Risk } from './risk';
import { pairTables } from './untouched';

/** Why the old table held a prompt back from the command that now gets it, if a guard did. */
function guardThatHeld(before: Project, { prompt, after }: Reroute): Verdict | undefined {
  return match(compiledTable(before), prompt)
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
  return { kind: 'guard-weakened', prompt, describe };
}

function sensitiveRoute(command: string, prompt: string): Risk {
  return {
    kind: 'sensitive-route',
    prompt,
    describe: ({ name, words }) =>
      t('The sensitive command {0} gets new prompts, such as {1}.', name(command), words(prompt)),
  };
}

/** At most one for each trigger that gains prompts. */
export function routingRisks(before: Project, after: Project, reroutes: readonly Reroute[]): Risk[] {
  const sensitive = [before, after].flatMap((project) => configOf(project).sensitiveCommands);
  const risks = new Map<Row, Risk>();
  for (const reroute of reroutes) {
    const { prompt, after: row, cause } = reroute;
    if (!row || cause === 'combined' || risks.get(row)?.kind === 'guard-weakened') continue;
    const { command } = row.trigger;
    const verdict = cause === 'keyword' && guardThatHeld(before, reroute);
    if (verdict) risks.set(row, weakenedGuard(command, prompt, verdict));
    else if (!risks.has(row) && isSensitive(command, sensitive))
      risks.set(row, sensitiveRoute(command, prompt));
  }
  return [...risks.values()];
}

/** An edit to a compiled entry changes what the hook does, but not the table as it would be compiled. */
export function uncompiledRisks(before: Project, after: Project): Risk[] {
  if (!after.files.has(PROJECT_TABLE) || !planCompile(after).stale) return [];
  const risks = new Map<Row | undefined, Risk>();
  for (const { prompt, before: old, after: row } of findReroutes(
    pairTables(liveTable(before), liveTable(after)),
  ).reroutes) {
    const command = commandOf(row);
    if (risks.has(row ?? old) || command === commandOf(route(compiledTable(after), prompt))) continue;
    risks.set(row ?? old, {
      kind: 'uncompiled-route',
      prompt,
      describe: ({ name, words }) =>
        t(
          '{0} was changed apart from its sources: the hook now suggests {1} for {2}.',
          name(PROJECT_TABLE),
          command === null ? t('nothing') : name(command),
          words(prompt),
        ),
    });
  }
  return [...risks.values()];
}
