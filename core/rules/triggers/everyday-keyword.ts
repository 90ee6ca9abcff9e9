import { t } from '@vscode/l10n';
import { scriptOf } from '../../words/script';
import { locateKeyword } from '../../tables/locate';
import { quote } from '../../text/display';
import { activeKeywords } from '../../triggers/table';
import type { Rule } from '../rule';
import { EVERYDAY_WORDS } from './everyday-words';
import { addGuard, removeKeyword } from './fixes';
import { scopes } from './scope';

const REQUEST_WORDS = ['workflow', 'run', '실행'];

/** One Hangul or Chinese character says about as much as two Latin letters. */
function isEveryday(key: string): boolean {
  return EVERYDAY_WORDS.has(key) || key.length <= (scriptOf(key.charCodeAt(0)) === 'spaced' ? 2 : 1);
}

export const everydayKeyword: Rule = {
  id: 'everyday-keyword',
  severity: 'info',
  documentation: `A common or very short keyword with no hints.

No grammar can tell "a construction company" from a request for \`construction\`. Use a more particular keyword, or
add hints.`,

  *check(project) {
    for (const row of scopes(project).flatMap(({ rows }) => rows)) {
      const { trigger } = row;
      if (trigger.hints.length + trigger.required.length > 0) continue;
      if (!trigger.keys.some(isEveryday)) continue;
      for (const index of activeKeywords(row)) {
        if (!isEveryday(trigger.keys[index]!)) continue;
        yield {
          at: locateKeyword(project, trigger, index)!,
          message: t(
            '{0} turns up in unrelated prompts. Use a more particular keyword, or add hints.',
            quote(trigger.keywords[index]!),
          ),
          fixes: () => [addGuard(project, trigger, REQUEST_WORDS), removeKeyword(project, trigger, index)],
        };
      }
    }
  },
};
