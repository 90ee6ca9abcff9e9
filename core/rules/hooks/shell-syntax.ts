import { t } from '@vscode/l10n';
import { syntaxErrorOffset } from '../../claude-settings/shell-command';
import type { Rule } from '../rule';
import { commandsOf } from './commands';

export const shellSyntax: Rule = {
  id: 'hooks-shell-syntax',
  severity: 'error',
  documentation: `A command that the shell cannot parse, such as one with an unclosed quote or a bare \`(\` in a path.

The shell then exits with code 2, which Claude Code takes for a refusal: every prompt or tool call is blocked.`,

  *check(project) {
    for (const { text, source } of commandsOf(project)) {
      const offset = source && syntaxErrorOffset(text);
      if (!source || offset === undefined) continue;
      yield {
        at: source.locate({ start: offset < text.length ? offset : 0, end: text.length }),
        message: t(
          'The shell cannot parse this, and its exit code 2 blocks the action. Close each quote and bracket, and put paths in quotes.',
        ),
      };
    }
  },
};
