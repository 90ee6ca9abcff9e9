import type { ValuePath } from '../document/document';
import type { ValueType } from './value-type';

function settings(type: ValueType, names: string): { path: ValuePath; type: ValueType }[] {
  return names.split(/\s+/).map((name) => ({ path: name.split('.'), type }));
}

/** The often hand-edited settings whose wrong type makes Claude Code ignore the whole file. */
export const STRICT_SETTINGS = [
  ...settings('object', 'env permissions statusLine enabledPlugins sandbox'),
  ...settings('list', 'permissions.allow permissions.deny permissions.ask'),
  ...settings('strings', 'permissions.additionalDirectories availableModels companyAnnouncements'),
  ...settings('count', 'cleanupPeriodDays'),
  ...settings(['disable'], 'permissions.disableBypassPermissionsMode'),
  ...settings(
    'string',
    `$schema model language outputStyle agent apiKeyHelper awsAuthRefresh awsCredentialExport plansDirectory
     permissions.defaultMode statusLine.command attribution.commit attribution.pr`,
  ),
  ...settings(
    'boolean',
    `disableAllHooks includeCoAuthoredBy alwaysThinkingEnabled respectGitignore spinnerTipsEnabled
     autoMemoryEnabled skipDangerousModePermissionPrompt enableAllProjectMcpServers sandbox.enabled`,
  ),
];

/** The newest Claude Code that `CHOICE_SETTINGS` was compared with. A later one may take further values. */
export const CHOICES_KNOWN_UP_TO = '2.1.358';

/** Settings for which any other text makes Claude Code ignore the whole file. */
export const CHOICE_SETTINGS = [
  ...settings(
    ['default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'],
    'permissions.defaultMode',
  ),
  ...settings(['command'], 'statusLine.type'),
];
