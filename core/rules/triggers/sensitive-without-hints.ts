import { t } from '@vscode/l10n';
import { route } from '../../matcher/match';
import { promptOf } from '../../matcher/witness';
import type { Project } from '../../project/project';
import { locateCommand, locateKeyword } from '../../tables/locate';
import { tableOfOne, witnessFor } from '../../tables/rivalry';
import { configOf } from '../../tables/tables';
import { printable, quote, quoteAll } from '../../text/display';
import { BUILT_IN_TRIGGERS } from '../../triggers/built-in';
import { isSensitive, looksRisky } from '../../triggers/command';
import { activeKeywords, type Row } from '../../triggers/table';
import type { Trigger } from '../../triggers/trigger';
import type { Fix, Rule } from '../rule';
import { addGuard, removeItems } from './fixes';
import { idleHints } from './hint-inside-keyword';
import { related } from './related';
import { safetyScopes } from './scope';

const MOST_SHOWN = 10;
const CONFIRMATIONS = ['confirm', 'go ahead', '승인'];

/** The indexes of the keywords that fire a row on their own, whether or not another row would outrank it. */
function bareKeywords(row: Row): number[] {
  const { trigger } = row;
  const alone = tableOfOne(trigger);
  return activeKeywords(row).filter(
    (index) => !trigger.keys[index]!.startsWith('/') && route(alone, promptOf([trigger.keywords[index]!])),
  );
}

function fixes(project: Project, trigger: Trigger): (Fix | undefined)[] {
  const { command, hints, path } = trigger;
  const usual = BUILT_IN_TRIGGERS.find((other) => other.command === command)?.hints ?? [];
  const guard = addGuard(project, trigger, usual) ?? addGuard(project, trigger, CONFIRMATIONS);
  const idle = idleHints(trigger).map(([index]) => index);
  if (idle.length === 0 || idle.length === hints.length) return [guard];
  const title = t('Remove the hint {0}, which a keyword holds', quoteAll(idle.map((index) => hints[index]!)));
  return [removeItems(project, trigger, title, [...path, 'context_hints'], idle), guard];
}

export const sensitiveWithoutHints: Rule = {
  id: 'sensitive-without-hints',
  severity: 'error',
  documentation: `A costly or irreversible command that one keyword fires on its own.

A command is sensitive if it matches \`sensitiveCommands\`, which always includes \`*platform-bootstrap\`. It is a
warning where only its name suggests danger, such as deploy, destroy, release or rollback. The matcher is asked, so a
hint that the keyword itself satisfies does not pass. A keyword that is a slash command is exempt.`,

  *check(project) {
    const { sensitiveCommands } = configOf(project);
    for (const { table, rows } of safetyScopes(project)) {
      for (const row of rows) {
        const { trigger } = row;
        const { command } = trigger;
        const isListed = isSensitive(command, sensitiveCommands);
        if (!isListed && !looksRisky(command)) continue;
        const bare = bareKeywords(row).slice(0, MOST_SHOWN);
        if (bare.length === 0) continue;

        const [name, keyword] = [printable(command), quote(trigger.keywords[bare[0]!]!)];
        yield {
          at: locateCommand(project, trigger)!,
          severity: isListed ? undefined : 'warning',
          message: isListed
            ? t(
                '{0} is sensitive, yet {1} alone fires it. Require a word that its keywords do not hold.',
                name,
                keyword,
              )
            : t(
                '{0} looks risky, yet {1} alone fires it. Require a word that its keywords do not hold.',
                name,
                keyword,
              ),
          related: related(
            t('This keyword is enough.'),
            ...bare.map((index) => locateKeyword(project, trigger, index)),
          ),
          witness: bare
            .map((index) => promptOf([trigger.keywords[index]!]))
            .find((prompt) => witnessFor(table, row, prompt)),
          fixes: () => fixes(project, trigger),
        };
      }
    }
  },
};
