import { t } from '@vscode/l10n';
import { renameKey } from '../../edit/edit';
import { match } from '../../matcher/match';
import { promptOf } from '../../matcher/witness';
import { locateField } from '../../tables/locate';
import type { Project } from '../../project/project';
import { tableOfOne } from '../../tables/rivalry';
import { quote, quoteAll } from '../../text/display';
import { isValid, type Trigger } from '../../triggers/trigger';
import type { Fix, Rule } from '../rule';
import { dialectOf, editTrigger, isInKeyword, indexesOf, removeItems } from './fixes';
import { scopes } from './scope';

const SUSPICIOUS_COUNT = 3;

function fixes(project: Project, trigger: Trigger): (Fix | undefined)[] {
  const path = [...trigger.path, 'context_required'];
  const asHints = editTrigger(
    project,
    trigger,
    t('Make them hints, so that any one is enough'),
    (document) =>
      dialectOf(project, trigger) === 'full' ? renameKey(document, path, 'context_hints') : undefined,
  );
  const keepOne = (word: string): Fix | undefined =>
    removeItems(
      project,
      trigger,
      t('Require only {0}', quote(word)),
      path,
      indexesOf(trigger.required, (_, index) => index !== trigger.required.indexOf(word)),
    );
  // A word that a keyword holds is always there, so on its own it would be no guard.
  const guarding = [...new Set(trigger.required)].filter((word) => !isInKeyword(trigger, word));
  if (asHints && guarding.length === new Set(trigger.required).size) return [asHints];
  return guarding.slice(0, SUSPICIOUS_COUNT).map(keepOne);
}

export const allContextRequired: Rule = {
  id: 'all-context-required',
  severity: 'info',
  documentation: `Three or more \`context_required\` entries, where any one was probably meant.

A prompt must hold all of them at once, which few do. \`context_hints\` asks for any one.`,

  *check(project) {
    for (const { rows } of scopes(project)) {
      for (const { trigger } of rows) {
        if (!isValid(trigger) || trigger.required.length < SUSPICIOUS_COUNT) continue;
        const witness = promptOf([trigger.keywords[0]!, ...trigger.hints.slice(0, 1), trigger.required[0]!]);
        const verdict = match(tableOfOne(trigger), witness).candidates[0]?.verdict;
        yield {
          at: locateField(project, trigger, 'context_required')!,
          message: t(
            'A prompt must hold {0} all at once. If any one is enough, use "context_hints".',
            quoteAll(trigger.required),
          ),
          witness: verdict?.type === 'missing-context' ? witness : undefined,
          fixes: () => fixes(project, trigger),
        };
      }
    }
  },
};
