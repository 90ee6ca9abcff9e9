/** What the rules about a skill's description share. */
import { t } from '@vscode/l10n';
import { valueSpan } from '../../document/document';
import { parseFrontMatter } from '../../document/front-matter';
import { setValue } from '../../edit/edit';
import { applyEdits, replaceSpan } from '../../edit/text-edit';
import {
  documentOf,
  locateKey,
  locateValue,
  type Location,
  type Project,
  type SourceFile,
} from '../../project/project';
import { profilesOf } from '../../skills/profiles';
import { likeliestMixUp, type Rival } from '../../skills/rivals';
import { skillsOf, type Skill } from '../../skills/skill';
import { printable, quote } from '../../text/display';
import { fix, type Fix, type Report } from '../rule';

export function atDescription({ file }: Skill): Location {
  return locateValue(file, ['description']);
}

/** Advice underlines only the key, which leaves the text readable. */
export function atDescriptionKey({ file }: Skill): Location {
  return locateKey(file, ['description']);
}

/** Makes one quoted string of all that was typed as a top-level field's value, if that leaves valid YAML. */
export function quoteField(file: SourceFile, key: string): Fix | undefined {
  const field = new RegExp(`^(${key}:)(.*(?:\\r?\\n(?![\\w-]+:|---).+)*)`, 'm').exec(file.text);
  const typed = field?.[2]!
    .split(/\r?\n/)
    .map((line) => line.trim())
    .join(' ')
    .trim();
  if (!field || !typed || /^[|>][+-]?(\s|$)/.test(typed)) return undefined;
  const span = { start: field.index + field[1]!.length, end: field.index + field[0].length };
  const edits = [replaceSpan(span, ` ${JSON.stringify(typed.replace(/^(["'])(.*)\1$/, '$2'))}`)];
  if (parseFrontMatter(applyEdits(file.text, edits)).error) return undefined;
  return fix(t('Put all of {0} in quotes', quote(key)), file.path, edits);
}

/** Starts the sentence that tells two skills apart. Only the author knows how it ends. */
function startBoundary({ file, fields }: Skill, other: Skill): Fix | undefined {
  const document = documentOf(file);
  const sentence = /[가-힣]/.test(fields.description)
    ? `…할 때는 ${other.command} 스킬을 사용하세요.`
    : `For …, use ${other.command}.`;
  const { start, end } = valueSpan(document, ['description']);
  const edits = /[|>]/.test(file.text[start]!)
    ? [replaceSpan({ start: end, end }, ` ${sentence}`)]
    : setValue(document, ['description'], `${fields.description} ${sentence}`);
  return fix(
    t('Add a sentence that points to {0}, for you to finish', printable(other.command)),
    file.path,
    edits,
  );
}

/**
 * Reports each skill whose likeliest mix-up passes a test, with that rival. Two skills that are each other's
 * make one report: on the file that was asked for by name, else on the later one.
 */
export function* reportPairs(
  project: Project,
  passes: (skill: Skill, rival: Rival) => boolean,
  describe: (skill: Skill, rival: Rival) => Pick<Report, 'at' | 'message'>,
): Generator<Report> {
  const skills = profilesOf(skillsOf(project)).all.map(({ skill }) => skill);
  const reported = new Map<Skill, Skill>();
  for (const skill of skills
    .reverse()
    .sort((a, b) => Number(b.file.named ?? 0) - Number(a.file.named ?? 0))) {
    const rival = likeliestMixUp(project, skill);
    if (!rival || !passes(skill, rival) || reported.get(rival.skill) === skill) continue;
    reported.set(skill, rival.skill);
    yield {
      ...describe(skill, rival),
      related: [
        {
          at: atDescription(rival.skill),
          message: t('The description of {0}.', printable(rival.skill.command)),
        },
      ],
      fixes: () => [startBoundary(skill, rival.skill)],
      otherSide: () => ({
        at: describe(rival.skill, { ...rival, skill }).at,
        fixes: () => [startBoundary(rival.skill, skill)],
      }),
    };
  }
}
