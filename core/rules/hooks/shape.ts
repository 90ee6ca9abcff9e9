import { t } from '@vscode/l10n';
import { faultSpan, withWholeFileIgnored } from '../../claude-settings/rejection';
import { choiceFaults, hookShapeFaults, settingFaults, type ShapeFault } from '../../claude-settings/shape';
import type { Report, Rule } from '../rule';
import { parsedFiles, type SettingsFile } from './scope';
import { shapeFix } from './shape-fixes';

function toReport(place: SettingsFile, fault: ShapeFault): Report {
  const { message, fatal } = fault;
  return {
    at: { file: place.file.path, span: faultSpan(place.document, fault) },
    message: fatal ? withWholeFileIgnored(message) : `${message} ${t('Claude Code skips it until then.')}`,
    fixes: () => [shapeFix(place, fault)],
  };
}

export const shape: Rule = {
  id: 'hooks-shape',
  severity: 'error',
  documentation: `Hooks that are not in the shape that Claude Code reads, and settings of the wrong type.

The shape is \`{"hooks": {"<Event>": [{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]}}\`,
in a plugin's \`hooks.json\` too. Claude Code skips a malformed hook. It ignores the whole file for a malformed
\`PreToolUse\` or \`PermissionRequest\` hook, for a setting of the wrong type, and for an unknown
\`permissions.defaultMode\`.`,

  *check(project) {
    for (const place of parsedFiles(project)) {
      const { value } = place.document;
      const faults = [
        ...hookShapeFaults(value),
        ...(place.file.kind === 'settings' ? [...settingFaults(value), ...choiceFaults(value)] : []),
      ];
      // One missing "hooks" misplaces every event; the worst of them stands for all.
      const misplaced = faults.filter(({ kind }) => kind === 'misplaced');
      const worst = misplaced.find(({ fatal }) => fatal) ?? misplaced[0];
      for (const fault of faults)
        if (fault.kind !== 'misplaced' || fault === worst) yield toReport(place, fault);
    }
  },
};
