import { t } from '@vscode/l10n';
import { unquotedPathVariables, windowsPaths } from '../../claude-settings/shell-command';
import type { Project } from '../../project/project';
import type { Span } from '../../text/span';
import { fix, type Report, type Rule } from '../rule';
import { commandsOf, splitScript, type HookCommand } from './commands';
import { oncePerHabit } from './repeats';

function reportOn(command: HookCommand, project: Project): Report | undefined {
  const { file, text, source } = command;
  if (!source) return undefined;
  const quoting =
    (spans: readonly Span[], safe: boolean): Report['fixes'] =>
    () => {
      const edits = spans.map((span) => source.replace(span, `"${text.slice(span.start, span.end)}"`));
      return [fix(t('Put it in double quotes'), file.path, edits, safe)];
    };

  const mangled = windowsPaths(text);
  if (mangled[0]) {
    const edits = mangled.map((span) =>
      source.replace(span, text.slice(span.start, span.end).replace(/\\(?=[\w.])/g, '/')),
    );
    return {
      at: source.locate(mangled[0]),
      message: t(
        'Bash drops the backslashes of this path, so the hook fails. Write it with "/", which Windows takes too.',
      ),
      fixes: () => [fix(t('Write the path with "/"'), file.path, edits)],
    };
  }
  const split = splitScript(command, project);
  if (split) {
    const message = t('The shell splits this path at its space, so the hook fails. Put it in double quotes.');
    return { at: source.locate(split), message, fixes: quoting([split], false) };
  }
  const variables = unquotedPathVariables(text);
  const worst = variables.find(({ name }) => name === 'CLAUDE_PROJECT_DIR') ?? variables[0];
  return (
    worst && {
      at: source.locate(worst),
      message: t(
        'The hook fails where the path in {0} has a space. Put it in double quotes.',
        `$${worst.name}`,
      ),
      severity: worst.name === 'CLAUDE_PROJECT_DIR' ? undefined : 'info',
      fixes: quoting(variables, true),
    }
  );
}

export const unquotedPath: Rule = {
  id: 'hooks-unquoted-path',
  severity: 'warning',
  documentation: `A path in a command that a space would split, or whose backslashes Bash would drop.

\`$CLAUDE_PROJECT_DIR/x.sh\` works until a teammate clones into \`My Projects\`. Write \`"$CLAUDE_PROJECT_DIR"/x.sh\`.
For \`$HOME\` and a plugin's folders below it, which seldom have a space, this is only information.
\`C:\\tools\\x.exe\` outside quotes runs as \`C:toolsx.exe\`; write \`C:/tools/x.exe\`.`,

  check: (project) =>
    oncePerHabit(commandsOf(project).flatMap((command) => reportOn(command, project) ?? [])),
};
