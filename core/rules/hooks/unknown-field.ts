import { t } from '@vscode/l10n';
import { groupsOf, type HookGroup } from '../../claude-settings/entries';
import { GROUP_FIELDS, HOOK_TYPES, type Fields } from '../../claude-settings/hook-types';
import { renameKey } from '../../edit/edit';
import { locateKey } from '../../project/project';
import { quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { fix, type Report, type Rule } from '../rule';
import { hooksOf, parsedFiles, type SettingsFile } from './scope';

const COMMAND_FIELDS = HOOK_TYPES.get('command')!.fields;

function* slipsIn(
  { file, document }: SettingsFile,
  { path, value }: HookGroup,
  fields: Fields,
  describeMisplaced: (key: string) => string | undefined,
): Iterable<Report> {
  const optional = [...fields].flatMap(([name, { required }]) => (required || name in value ? [] : name));
  for (const key of Object.keys(value)) {
    if (fields.has(key)) continue;
    const at = locateKey(file, [...path, key]);
    const misplaced = describeMisplaced(key);
    // Most short words are within two letters of "if" or "once".
    const likely = key.length > 4 ? didYouMean(key, optional) : undefined;
    if (misplaced) yield { at, message: misplaced };
    else if (likely) {
      yield {
        at,
        message: t('Claude Code ignores {0}. Did you mean {1}?', quote(key), quote(likely)),
        fixes: () => [
          fix(t('Change to {0}', quote(likely)), file.path, renameKey(document, [...path, key], likely)),
        ],
      };
    }
  }
}

export const unknownField: Rule = {
  id: 'hooks-unknown-field',
  severity: 'warning',
  documentation: `A misspelt field of a hook, or one that is a level too high or too low.

Claude Code ignores such a field without a word, so a hook with \`"matchers"\` runs for every tool.
Other unknown fields, such as \`description\`, are left alone.`,

  *check(project) {
    for (const place of parsedFiles(project)) {
      for (const group of groupsOf(place.document.value).filter((each) => 'hooks' in each.value)) {
        yield* slipsIn(place, group, GROUP_FIELDS, (key) =>
          COMMAND_FIELDS.has(key)
            ? t('Claude Code ignores {0} here. Move it into each of the "hooks".', quote(key))
            : undefined,
        );
      }
    }
    for (const { entry, ...place } of hooksOf(project)) {
      const fields = HOOK_TYPES.get(entry.value.type as string)?.fields;
      if (!fields) continue;
      yield* slipsIn(place, entry, fields, (key) =>
        key === 'matcher' ? t('Claude Code ignores "matcher" here. Move it up, beside "hooks".') : undefined,
      );
    }
  },
};
