import { t } from '@vscode/l10n';
import { entriesOf, removalPath, type HookEntry } from '../../claude-settings/entries';
import { matchesAll } from '../../claude-settings/matcher';
import { groupBy } from '../../collections';
import { removeValue } from '../../edit/edit';
import { locateValue, type Location } from '../../project/project';
import { quote } from '../../text/display';
import { fix, type Fix, type Rule } from '../rule';
import { parsedFiles } from './scope';

const JOB_FIELDS = ['command', 'url', 'prompt', 'tool'];

function identityOf({ event, group, value }: HookEntry): string {
  const { matcher = '' } = group.value;
  const when = typeof matcher === 'string' && matchesAll(matcher) ? '' : matcher;
  return JSON.stringify([
    event,
    when,
    ...[...JOB_FIELDS, 'type', 'if', 'args', 'server', 'input'].map((name) => value[name]),
  ]);
}

export const duplicate: Rule = {
  id: 'hooks-duplicate',
  severity: 'warning',
  documentation: `The same hook twice for one event and matcher in a file.

Claude Code runs it once, so the copies only mislead: removing one of them changes nothing. An installer that was
run twice is the usual cause.`,

  *check(project) {
    for (const { file, document } of parsedFiles(project)) {
      const locate = ({ path, value }: HookEntry): Location =>
        locateValue(file, [...path, ...JOB_FIELDS.filter((name) => name in value).slice(0, 1)]);
      const remove = (entry: HookEntry, safe = false): Fix | undefined =>
        fix(t('Remove this hook'), file.path, removeValue(document, removalPath(entry)), safe);
      for (const [first, ...copies] of groupBy(entriesOf(document.value), identityOf).values()) {
        for (const copy of copies) {
          const isExact =
            copy.value.type === 'command' && JSON.stringify(copy.value) === JSON.stringify(first!.value);
          yield {
            at: locate(copy),
            message: t('This hook is already listed for {0}. Remove one of the two.', quote(copy.event)),
            related: [{ at: locate(first!), message: t('It is first listed here.') }],
            fixes: () => [remove(copy, isExact)],
            otherSide: () => ({ at: locate(first!), fixes: () => [remove(first!)] }),
          };
        }
      }
    }
  },
};
