import { t } from '@vscode/l10n';
import { commentAfter } from '../../document/comment';
import { valueAt } from '../../document/document';
import { setValue } from '../../edit/edit';
import { replaceSpan } from '../../edit/text-edit';
import { documentOf, type SourceFile } from '../../project/project';
import { floorFaults, type FloorFault } from '../../skills/floor';
import { skillsOf, type Skill } from '../../skills/skill';
import { quote } from '../../text/display';
import { fix, type Fix, type Rule } from '../rule';
import { quoteField } from './description';

/** For front matter that is not read as its author meant it. */
export function frontMatterFixes(file: SourceFile, { span }: FloorFault): (Fix | undefined)[] {
  const document = documentOf(file);
  const lead = /^\s+(?=---)/.exec(file.text)?.[0];
  if (lead)
    return [
      fix(t('Remove what is before "---"'), file.path, [replaceSpan({ start: 0, end: lead.length }, '')]),
    ];
  const isMisread =
    document.error ||
    commentAfter(document, span) ||
    valueAt(document.value, ['description']) instanceof Object;
  return isMisread ? [quoteField(file, 'description')] : [];
}

function fixesFor({ file, name }: Skill, fault: FloorFault): (Fix | undefined)[] {
  if (fault.kind !== 'name') return frontMatterFixes(file, fault);
  return name
    ? [fix(t('Name it {0}', quote(name)), file.path, setValue(documentOf(file), ['name'], name), true)]
    : [];
}

export const skillFloor: Rule = {
  id: 'skill-floor',
  severity: 'error',
  documentation: `A skill with unreadable front matter, no \`name\`, no \`description\`, or a description under 20 characters.

The model chooses a skill by its description, and cannot choose well by "Sends a report." The hook refuses to save
such a file, by the same test. Front matter counts as readable whenever Claude Code reads it. A missing \`name\` is only
information, as Claude Code then goes by the folder's.`,

  *check(project) {
    for (const skill of skillsOf(project)) {
      for (const fault of floorFaults(documentOf(skill.file))) {
        const at = { file: skill.file.path, span: fault.span };
        const severity = fault.kind === 'name' ? 'info' : undefined;
        yield { at, severity, message: fault.message, fixes: () => fixesFor(skill, fault) };
      }
    }
  },
};
