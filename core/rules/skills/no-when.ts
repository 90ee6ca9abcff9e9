import { t } from '@vscode/l10n';
import type { Rule } from '../rule';
import { atDescriptionKey } from './description';
import { adviceSubjects, onceIfHabit } from './subjects';

const SAYS_WHEN =
  /\b(?:when(?:ever)?|if|before|after|during|while|use[ds]? (?:this |it |this skill )?(?:for|to|on|in|with|at|as|proactively)|triggers?|triggered)\b|때|경우|[하되으다이]면|(?:^|\s)(?:시|전|후)(?:에는?)?(?![가-힣])|직전|직후|시점|(?:에|용도로|위해) ?(?:사용|쓴|씁)|요청|場合|とき|時|时/i;

/** A description with this many telling words is found by them, with or without a "when". */
const DETAILED = 16;

export const skillNoWhen: Rule = {
  id: 'skill-no-when',
  severity: 'hint',
  documentation: `A brief description that says what the skill does, but not when to use it.

The model matches a request against the situation that a description names. Add "Use when …" ("…할 때 사용"), or a
\`when_to_use\` field.`,

  check(project) {
    const silent = adviceSubjects(project).filter(
      ({ skill: { fields }, substance }) =>
        fields.whenToUse === '' && substance < DETAILED && !SAYS_WHEN.test(fields.description),
    );
    const message = t(
      'This description does not say when to use the skill. Add a sentence such as "Use when …".',
    );
    return onceIfHabit(
      project,
      silent.map(({ skill }) => ({ at: atDescriptionKey(skill), message })),
    );
  },
};
