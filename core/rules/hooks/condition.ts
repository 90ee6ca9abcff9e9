import { t } from '@vscode/l10n';
import { HOOK_EVENTS, TOOL_NAME } from '../../claude-settings/events';
import { removeValue } from '../../edit/edit';
import { locateKey } from '../../project/project';
import { quote } from '../../text/display';
import { fix, type Rule } from '../rule';
import { hooksOf } from './scope';

export const condition: Rule = {
  id: 'hooks-condition',
  severity: 'warning',
  documentation: `An \`if\` on a hook whose event is not about a tool call.

\`if\` is a permission rule, such as \`Bash(git *)\`. Without a tool call it has nothing to match, so the hook never runs.`,

  *check(project) {
    for (const { file, document, entry } of hooksOf(project)) {
      const info = HOOK_EVENTS.get(entry.event);
      if (!entry.value.if || !info || info.guards || info.matcher === TOOL_NAME) continue;
      const path = [...entry.path, 'if'];
      yield {
        at: locateKey(file, path),
        message: t(
          '{0} has no tool call for "if" to match, so this hook never runs. Remove "if".',
          entry.event,
        ),
        fixes: () => [fix(t('Remove {0}', quote('if')), file.path, removeValue(document, path))],
      };
    }
  },
};
