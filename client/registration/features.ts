import { t } from '@vscode/l10n';
import { window } from 'vscode';
import { FEATURE_IDS, type FeatureId } from '../../core/config/features';
import { saveFeatures, type FeatureChange } from '../../host/registration/feature-list';
import { inform } from '../widgets';
import type { HookState } from './hook-state';
import { registerHook } from './register';

export function describeFeatures(): Record<FeatureId, string> {
  return {
    triggers: t('Suggests a command when a prompt has its keyword'),
    'session-context': t("Starts a session with the project's mode, notes and memory"),
    'skill-floor': t('Refuses to save a skill that has no usable description'),
    setup: t('Starts .omao/ on init, and prunes old state on maintenance'),
    guards: t('Keeps read-only agents from writing, and asks before risky commands'),
    'check-on-write': t('Tells the model what it has just broken in a checked file'),
    recovery: t('Gives guidance when a tool fails'),
    memory: t('Restores the most edited files and the mode after compaction'),
    subagents: t('Records subagents, and checks their deliverables'),
    'persistent-mode': t('Keeps a mode that you started going'),
    'context-guard': t('Warns once when the context is nearly full'),
    simplify: t('Asks once for a simplifying pass over the edited files'),
    summary: t('Writes a summary of each session'),
    notify: t('Posts that summary to your Slack, Discord or Telegram'),
  };
}

export async function changeFeatures(hook: HookState, change: FeatureChange): Promise<void> {
  const { ways, state } = await hook.reread();
  if (ways.length === 0 || ways.includes('registration')) {
    // Someone who kept both hooks is not asked again for changing a feature.
    return registerHook(hook, { ...change, offersSwitchOver: state !== 'conflict' });
  }
  // The plugin has entries for every feature already.
  inform(t('Features: {0}', (await hook.change(() => saveFeatures(change))).join(', ')));
}

export async function chooseFeatures(hook: HookState): Promise<void> {
  const shown = (await hook.reread()).features;
  const descriptions = describeFeatures();
  const picked = await window.showQuickPick(
    FEATURE_IDS.map((id) => ({ label: id, description: descriptions[id], picked: shown.includes(id) })),
    {
      canPickMany: true,
      matchOnDescription: true,
      title: t('Hook Features'),
      placeHolder: t('Check the features that the hook should run'),
    },
  );
  if (!picked) return;
  // Only what the user changed: another window may have made its own choice while this list was open.
  const chosen = picked.map(({ label }) => label);
  await changeFeatures(hook, {
    enable: chosen.filter((id) => !shown.includes(id)),
    disable: shown.filter((id) => !chosen.includes(id)),
  });
}
