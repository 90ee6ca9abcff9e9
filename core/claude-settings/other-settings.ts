import type { ValuePath } from '../document/document';
import type { ValueType } from './value-type';

function settings(type: ValueType, names: string): { path: ValuePath; type: ValueType }[] {
  return names.split(/\s+/).map((name) => ({ path: name.split('.'), type }));
}

/**
 * The often hand-edited settings whose wrong type makes Claude Code ignore the whole file.
 * Lists of values are left open, as they grow with each release.
 */
export const STRICT_SETTINGS = [
  ...settings('object', 'env permissions statusLine enabledPlugins sandbox'),
  ...settings('list', 'permissions.allow permissions.deny permissions.ask'),
  ...settings('strings', 'permissions.additionalDirectories availableModels companyAnnouncements'),
  ...settings('positive', 'cleanupPeriodDays'),
  ...settings(
    'string',
    `$schema model language outputStyle agent apiKeyHelper awsAuthRefresh awsCredentialExport plansDirectory
     permissions.defaultMode statusLine.command`,
  ),
  ...settings(
    'boolean',
    `disableAllHooks includeCoAuthoredBy alwaysThinkingEnabled respectGitignore spinnerTipsEnabled
     autoMemoryEnabled skipDangerousModePermissionPrompt`,
  ),
];
