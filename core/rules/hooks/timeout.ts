import { t } from '@vscode/l10n';
import { setValue } from '../../edit/edit';
import { locateValue } from '../../project/project';
import { fix, type Rule } from '../rule';
import { hooksOf } from './scope';

const DAY = 86_400;

/** 1800 and 3600 are round numbers of minutes; 1500 and 5000 are round numbers of seconds, times 1,000. */
const looksLikeMilliseconds = (timeout: number): boolean =>
  timeout > DAY || (timeout >= 1000 && timeout % 500 === 0);

export const timeout: Rule = {
  id: 'hooks-timeout',
  severity: 'warning',
  documentation: `A \`timeout\` that looks like milliseconds.

It is in seconds, so with \`5000\` a hook that hangs holds Claude Code for 83 minutes.`,

  *check(project) {
    for (const { file, document, entry } of hooksOf(project)) {
      const { timeout } = entry.value;
      if (typeof timeout !== 'number' || !Number.isFinite(timeout) || !looksLikeMilliseconds(timeout))
        continue;
      const [path, seconds] = [[...entry.path, 'timeout'], timeout / 1000];
      yield {
        at: locateValue(file, path),
        message: t(
          '"timeout" is in seconds, so this is {0} minutes. Did you mean {1}?',
          Math.round(timeout / 60),
          seconds,
        ),
        fixes: () => [fix(t('Change to {0}', seconds), file.path, setValue(document, path, seconds))],
      };
    }
  },
};
