import { t } from '@vscode/l10n';
import { promptOf } from '../../matcher/witness';
import { locateCommand, locateKeyword } from '../../project/locate';
import { configOf } from '../../project/tables';
import { printable, quote } from '../../text/display';
import { isSensitive } from '../../triggers/command';
import { activeKeywords, builtInTriggers } from '../../triggers/table';
import type { Rule } from '../rule';
import { addGuard } from './fixes';
import { related } from './related';
import { contestOf } from './rivals';
import { safetyScopes } from './scope';

const DANGEROUS_NAME =
  /(?<![a-z])((re|un)?deploy|destroy|release|roll-?back|delete|drop|purge|wipe|tear-?down|publish|terminate|nuke)(?![a-z])|배포|삭제|롤백|릴리[즈스]/i;
/** "release-notes" is about a release; it does not make one. */
const HARMLESS_NAME =
  /(?<![a-z])(notes?|status|check|checklist|plan|preview|docs?|guide|logs?|report|review)$/i;
const CONFIRMATIONS = ['confirm', 'go ahead', '승인'];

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
        if (!isListed && (!DANGEROUS_NAME.test(command) || HARMLESS_NAME.test(command))) continue;
        const bare = activeKeywords(row)
          .filter((index) => !trigger.keys[index]!.startsWith('/'))
          .map((index) => contestOf(table, promptOf([trigger.keywords[index]!]), index))
          .filter(({ firing }) => firing.some((one) => one.row === row));
        if (!bare[0]) continue;

        const [name, keyword] = [printable(command), quote(trigger.keywords[bare[0].keywordIndex]!)];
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
            ...bare.slice(0, 10).map(({ keywordIndex }) => locateKeyword(project, trigger, keywordIndex)),
          ),
          witness: bare.find(({ firing }) => firing[0]!.row === row)?.prompt,
          fixes: () => {
            const usual = builtInTriggers().find((other) => other.command === command)?.hints ?? [];
            return [addGuard(project, trigger, usual) ?? addGuard(project, trigger, CONFIRMATIONS)];
          },
        };
      }
    }
  },
};
