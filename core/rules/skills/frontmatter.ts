import { t } from '@vscode/l10n';
import { commentAfter } from '../../document/comment';
import { groupBy, memoize } from '../../collections';
import { valueAt, valueSpan } from '../../document/document';
import { frontMatterEnd } from '../../document/front-matter';
import { renameKey } from '../../edit/edit';
import { replaceSpan } from '../../edit/text-edit';
import { documentOf, locateKey, type Project, type SourceFile } from '../../project/project';
import { listingOf, MAX_LISTING_LENGTH, SHOWN_FIELDS } from '../../catalogue/fields';
import { floorFaults } from '../../skills/floor';
import { fieldsOf } from '../../catalogue/read';
import { skillsOf } from '../../skills/skill';
import { printable, quote } from '../../text/display';
import { didYouMean } from '../../text/suggest';
import { repeatedKeys } from '../repeated-keys';
import { fix, type Report, type Rule } from '../rule';
import { quoteField } from './description';

/** Other keys are too short to tell a slip from a key of the team's own. */
const LONG_KEYS = [
  ...SHOWN_FIELDS,
  'disable-model-invocation',
  'user-invocable',
  'allowed-tools',
  'argument-hint',
];

function* lostKeys(file: SourceFile): Generator<Report> {
  yield* repeatedKeys(file);
  const document = documentOf(file);
  const unused = LONG_KEYS.filter((key) => valueAt(document.value, [key]) === undefined);
  for (const key of Object.keys(document.value ?? {})) {
    const meant = key === 'disallowed-tools' ? undefined : didYouMean(key, unused);
    if (!meant) continue;
    yield {
      at: locateKey(file, [key]),
      message: t('Claude Code ignores the key {0}. Did you mean {1}?', quote(key), quote(meant)),
      fixes: () => [fix(t('Change to {0}', quote(meant)), file.path, renameKey(document, [key], meant))],
    };
  }
}

function* lostText(file: SourceFile, isTooShort: boolean): Generator<Report> {
  const document = documentOf(file);
  for (const key of SHOWN_FIELDS) {
    const isText = typeof valueAt(document.value, [key]) === 'string';
    const comment = isText && commentAfter(document, valueSpan(document, [key]));
    if (!comment || (isTooShort && key === 'description')) continue;
    yield {
      at: { file: file.path, span: comment },
      message: t('YAML takes this for a comment, so the model never sees it. Put the text in quotes.'),
      fixes: () => [quoteField(file, key)],
    };
  }
  const end = frontMatterEnd(file.text)!;
  if (file.text[end - 1] !== '\n') {
    const span = { start: end, end: end + 3 };
    yield {
      at: { file: file.path, span },
      message: t(
        'Claude Code ends the front matter at this "---", and drops the fields after it. Remove the dashes.',
      ),
      fixes: () => [fix(t('Change to {0}', quote('—')), file.path, [replaceSpan(span, '—')])],
    };
  }
  const { length } = listingOf(fieldsOf(file));
  if (length > MAX_LISTING_LENGTH) {
    yield {
      at: locateKey(file, ['description']),
      message: t(
        '"description" and "when_to_use" come to {0} characters, and the model sees only the first {1}. Move the detail into the body.',
        length,
        MAX_LISTING_LENGTH,
      ),
    };
  }
}

const checkFile = memoize((file: SourceFile): Report[] => {
  const kinds = floorFaults(documentOf(file)).map(({ kind }) => kind);
  return kinds.includes('unreadable')
    ? []
    : [...lostKeys(file), ...lostText(file, kinds.includes('description'))];
});

/** One report for each folder that groups skills where Claude Code does not look. */
function* groupFolders(project: Project): Generator<Report> {
  const hidden = skillsOf(project).filter(
    ({ obstacle, apart }) => !apart && (obstacle === 'misplaced' || obstacle === 'unlisted'),
  );
  for (const [folder, skills] of groupBy(hidden, ({ file }) => file.path.replace(/[^/]+\/SKILL\.md$/, ''))) {
    const skill = skills.find(({ file }) => file.named) ?? skills[0]!;
    const at = { file: skill.file.path, span: { start: 0, end: Math.min(3, skill.file.text.length) } };
    yield skill.obstacle === 'misplaced'
      ? {
          at,
          message: t(
            'Claude Code does not find the skills in {0}. Move each directly under .claude/skills/.',
            printable(folder),
          ),
        }
      : {
          at,
          // Authors also leave a skill out on purpose.
          severity: 'info',
          message: t(
            'Claude Code finds the skills in {0} only if the plugin lists that folder under "skills". Add it to plugin.json.',
            printable(folder),
          ),
        };
  }
}

export const skillFrontmatter: Rule = {
  id: 'skill-frontmatter',
  severity: 'warning',
  documentation: `A part of a skill that Claude Code drops or cuts without a word.

That is: text after an unquoted \` #\`, everything after a \`---\` inside the front matter, a listing past 1,536
characters, a misspelt or repeated key, and skills in a group folder where Claude Code does not look.
Keys of your own are fine.`,

  *check(project) {
    for (const { file } of skillsOf(project)) yield* checkFile(file);
    yield* groupFolders(project);
  },
};
