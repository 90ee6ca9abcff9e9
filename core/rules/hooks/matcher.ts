import { t } from '@vscode/l10n';
import { groupsOf } from '../../claude-settings/entries';
import { HOOK_EVENTS, TOOL_NAME, type MatcherTarget } from '../../claude-settings/events';
import { matchesAll, namesIn } from '../../claude-settings/matcher';
import { removeValue } from '../../edit/edit';
import { locateValue } from '../../project/project';
import { quote, quoteAll } from '../../text/display';
import type { Span } from '../../text/span';
import { didYouMean } from '../../text/suggest';
import { fix, type Rule } from '../rule';
import { inString } from './in-string';
import { parsedFiles } from './scope';

interface Flaw {
  readonly message: string;
  readonly replacement?: string;
}

/** Older versions had these, so they are no slips for the tools with like names. */
const FORMER_TOOLS = ['LS', 'BashOutput'];

function nameFlaw(name: string, target: MatcherTarget): Flaw | undefined {
  const { values, closed } = target;
  if (values.includes(name) || (target === TOOL_NAME && FORMER_TOOLS.includes(name))) return undefined;
  if (target === TOOL_NAME && name.startsWith('mcp__')) {
    if (/^mcp__.+__./.test(name)) return undefined;
    const replacement = `${name.replace(/_+$/, '')}__.*`;
    return {
      replacement,
      message: t('{0} is a server, and matches no tool. Write {1}.', quote(name), quote(replacement)),
    };
  }
  // A user's own agent may be named much like a built-in one.
  const replacement = closed || target === TOOL_NAME ? didYouMean(name, values) : undefined;
  if (replacement)
    return {
      replacement,
      message: t('{0} never matches. Did you mean {1}?', quote(name), quote(replacement)),
    };
  if (!closed) return undefined;
  const [event] =
    [...HOOK_EVENTS].find(([, { matcher }]) => matcher?.closed && matcher.values.includes(name)) ?? [];
  return {
    message: event
      ? t('{0} never matches here. It belongs to the {1} event.', quote(name), event)
      : t('{0} never matches. Use one of {1}.', quote(name), quoteAll(values)),
  };
}

/** The expression is compiled and never run: a project's could take for ever. */
function patternFlaw(pattern: string, target: MatcherTarget): Flaw | undefined {
  const tool = pattern.endsWith(')') ? /^(\w+)\([^)]*[\s*:/]/.exec(pattern)?.[1] : undefined;
  if (tool && target === TOOL_NAME && target.values.includes(tool)) {
    return {
      message: t(
        'A matcher sees only the name of the tool. Write {0} here, and this rule in each hook\'s "if".',
        quote(tool),
      ),
    };
  }
  if (target === TOOL_NAME && /^tool\w*(\.\w+)* *(==|!=|=~|matches |contains )/.test(pattern)) {
    return {
      message: t(
        'A matcher is a pattern for the name of the tool, not a condition. Write the name here, and the rest in each hook\'s "if".',
      ),
    };
  }
  try {
    new RegExp(pattern);
    return undefined;
  } catch {
    return {
      message: t(
        'This is not a regular expression, so it never matches. It is compared with {0}.',
        target.subject(),
      ),
    };
  }
}

function flawsOf(text: string, target: MatcherTarget): (Flaw & Span)[] {
  const names = namesIn(text);
  const flaws = names
    ? names.map(({ name, ...span }) => ({ ...span, ...nameFlaw(name, target) }))
    : [{ start: 0, end: text.length, ...patternFlaw(text, target) }];
  return flaws.filter((flaw): flaw is Flaw & Span => flaw.message !== undefined);
}

export const matcher: Rule = {
  id: 'hooks-matcher',
  severity: 'warning',
  documentation: `A \`matcher\` that can never match, or that its event ignores.

A matcher of plain names, such as \`Write|Edit\`, is compared exactly, upper and lower case included. Anything else is a
regular expression, never a glob or a permission rule. Events such as \`UserPromptSubmit\` and \`Stop\` ignore it and
always run their hooks.`,

  *check(project) {
    for (const place of parsedFiles(project)) {
      const { file, document } = place;
      for (const { event, value, path: groupPath } of groupsOf(document.value)) {
        const [text, info, path] = [value.matcher, HOOK_EVENTS.get(event), [...groupPath, 'matcher']];
        if (typeof text !== 'string' || !info || matchesAll(text)) continue;
        if (!info.matcher) {
          yield {
            at: locateValue(file, path),
            message: t(
              '{0} ignores "matcher", so these hooks always run. Filter inside the hook instead.',
              event,
            ),
            fixes: () => [fix(t('Remove {0}', quote('matcher')), file.path, removeValue(document, path))],
          };
          continue;
        }
        const source = inString(place, path);
        for (const { message, replacement, ...span } of flawsOf(text, info.matcher)) {
          const change = (to: string): ReturnType<typeof fix> =>
            fix(t('Change to {0}', quote(to)), file.path, [source.replace(span, to)]);
          yield { at: source.locate(span), message, fixes: () => (replacement ? [change(replacement)] : []) };
        }
      }
    }
  },
};
