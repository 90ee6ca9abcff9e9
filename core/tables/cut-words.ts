import { t } from '@vscode/l10n';
import { membersAlong, type Document, type ValuePath } from '../document/document';
import { quote } from '../text/display';
import { TRIGGER_FIELDS } from '../triggers/fields';
import type { ShapeProblem, Trigger } from '../triggers/trigger';

const ROUTING_TEXTS = TRIGGER_FIELDS.filter(
  ({ role, type }) => role === 'routing' && (type === 'words' || type === 'text'),
);

/** People put a space after the `#` of a comment, and none in a hashtag or an issue number. */
const HASHTAG = /[ \t]+(#[^\s#](?:.*\S)?)/y;

function cutWordsAt(document: Document, path: ValuePath): ShapeProblem[] {
  const members = membersAlong(document, path);
  if (members.length < path.length) return [];
  const { type, start, end, members: items } = members.at(-1)!.value;
  if (type === 'array') return items.flatMap((_, index) => cutWordsAt(document, [...path, index]));
  if (type !== 'scalar' || /["']/.test(document.text.charAt(start))) return [];
  HASHTAG.lastIndex = end;
  const [, tag] = HASHTAG.exec(document.text) ?? [];
  if (!tag) return [];
  const comment = { start: HASHTAG.lastIndex - tag.length, end: HASHTAG.lastIndex };
  const message = t(
    'YAML takes {0} for a comment. Put the whole text in quotes, or a space after the #.',
    quote(tag),
  );
  return [{ path, message, comment, meantValue: document.text.slice(start, comment.end) }];
}

/** In YAML, `- fix #urgent` is the keyword `fix`, which would fire far more often than was meant. */
export function refuseCutWords(document: Document, trigger: Trigger): Trigger {
  const cut = ROUTING_TEXTS.flatMap(({ name, property }) =>
    cutWordsAt(document, property === 'keywords' ? trigger.keywordsPath : [...trigger.path, name]),
  );
  return cut.length > 0 ? { ...trigger, problems: [...trigger.problems, ...cut] } : trigger;
}
