import { t } from '@vscode/l10n';
import { memoize } from '../../collections';
import { insertAt } from '../../edit/text-edit';
import { locateKey, type SourceFile } from '../../project/project';
import { bodyOf } from '../../catalogue/body';
import { fieldsOf } from '../../catalogue/read';
import { skillsOf } from '../../skills/skill';
import { quote } from '../../text/display';
import { composed } from '../../text/fold';
import { lineBreakOf, lineEnd } from '../../text/lines';
import { fix, type Report, type Rule } from '../rule';

const IRREVERSIBLE_COMMAND =
  /\b(?:git push (?:\S+ ){0,3}(?:--force|-f)|git reset --hard|terraform (?:apply|destroy)|cdk (?:deploy|destroy)|kubectl delete|helm (?:uninstall|delete)|(?:npm|pnpm|yarn|cargo) publish|twine upload|gh release create|aws s3 r[mb]|(?:DROP|TRUNCATE) (?:TABLE|DATABASE))\b(?!.{0,80}--dry-run)/g;
/** Where a description's verbs stand. */
const AS_VERB = /(?<=^|\b(?:and|then|permanently) )/.source;
/** As what the skill does, and not as a noun: "Deploys the site", but not "Tracks issues and releases in GitHub". */
const IRREVERSIBLE_PURPOSE = new RegExp(
  [
    AS_VERB +
      /(?:(?:delete|destroy|purge|wipe)s?|publish(?:es)?)(?= (?!and\b|or\b|guide|workflow|operations?\b))/
        .source,
    // These are nouns too, so they count only before an object.
    AS_VERB + /(?:deploy|drop|release|e-?mail)s?(?= (?:the|an?|all|every|each|it|them|your|to)\b)/.source,
    /^(?:deploys|drops|e-?mails)(?= )/.source,
    AS_VERB + /sends?(?= (?:\S+ ){0,4}(?:e-?mails?|sms)\b)/.source,
    /(?:배포|삭제|발송|폐기|릴리[스즈])(?=합니다|한다|하고|하며|해 ?[줍준]|[를을] (?:실행|진행|수행))/.source,
  ].join('|'),
  'i',
);
const CONFIRMATION =
  /\bconfirm|\bapprov|\bconsent|go-ahead|\bask(?:s|ing)? (?:the |them|user|before|first|for|whether)|AskUserQuestion|\by\/n\b|(?:proceed|continue)\?|까요\?|겠습니까|승인|동의|허락|컨펌|확인[을 ]*(?:받|구하|요청|단계)|(?:사용자|사람)[^.\n]{0,20}(?:확인|묻|물어)|전에? 확인/i;
/** A command to run starts its line or follows "run". Elsewhere it is talked about, often as one to avoid. */
const LEADS_TO_COMMAND =
  /(?:\n[ \t]*(?:\$ |\d+\. `?)?|&& |(?<!(?:never|not|n['’]t) )\b(?:run|execute):? [`"]?)$/i;
const RUN_IN_KOREAN = /^[^\n]{0,60}실행(?:한다|합니다|하세요|해)/;

function firstCommand(body: string): RegExpExecArray | undefined {
  for (const found of body.matchAll(IRREVERSIBLE_COMMAND)) {
    const before = body.slice(Math.max(0, found.index - 40), found.index);
    if (LEADS_TO_COMMAND.test(before) || RUN_IN_KOREAN.test(body.slice(found.index, found.index + 80)))
      return found;
  }
  return undefined;
}

const checkFile = memoize((file: SourceFile): Report | undefined => {
  const { start, text } = bodyOf(file);
  const { description } = fieldsOf(file);
  if (text.trim() === '') return undefined;
  const command = firstCommand(text);
  const step = command?.[0] ?? IRREVERSIBLE_PURPOSE.exec(description.split(/(?<=\.)\s/, 1)[0]!)?.[0];
  if (step === undefined || CONFIRMATION.test(composed(text))) return undefined;

  const request = /[가-힣]/.test(description)
    ? '되돌릴 수 없는 단계 직전에 무엇이 바뀌는지 보여 주고 사용자의 확인을 받는다.'
    : 'Just before any step that cannot be undone, show what it will change and ask the user to confirm.';
  const edits = [insertAt(lineEnd(file.text, start), lineBreakOf(file.text).repeat(2) + request)];
  return {
    at: command
      ? { file: file.path, span: { start: start + command.index, end: start + command.index + step.length } }
      : locateKey(file, ['description']),
    message: t(
      'This skill does something that cannot be undone ({0}), and never asks first. Have it confirm just before that step.',
      quote(step),
    ),
    fixes: () => [fix(t('Add a request for confirmation'), file.path, edits)],
  };
});

export const skillNoConfirmation: Rule = {
  id: 'skill-no-confirmation',
  severity: 'info',
  documentation: `A skill that deploys, publishes, deletes or sends, whose body never asks the user first.

Any skill can be started by mistake. Guard the step that cannot be undone: "Show the list and ask before deleting."`,

  check: (project) => skillsOf(project).flatMap(({ file }) => checkFile(file) ?? []),
};
