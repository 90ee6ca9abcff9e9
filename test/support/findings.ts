import assert from 'node:assert/strict';
import { applyEdits } from '../../core/edit/text-edit';
import { withFiles } from '../../core/project/project';
import { checkProject } from '../../core/rules/check';
import { asText, projectOf } from './project';

const MARKS = /[«»]/g;

/** Asserts that a rule underlines exactly the «marked» text of the files, and returns its findings. */
export function assertFindings(rule, marked, settings?) {
  const texts = Object.entries(marked).map(([path, content]) => [path, asText(content)]);
  const project = projectOf(
    Object.fromEntries(texts.map(([path, text]) => [path, text.replace(MARKS, '')])),
    settings,
  );
  const findings = checkProject(project).filter((finding) => finding.rule === rule);
  for (const [path, expected] of texts) {
    const marks = findings
      .filter(({ at }) => at.file === path)
      .flatMap(({ at: { span } }) => [
        { start: span.start, end: span.start, text: '«' },
        { start: span.end, end: span.end, text: '»' },
      ]);
    assert.equal(applyEdits(project.files.get(path).text, marks), expected);
  }
  return { project, findings };
}

export function withFix(project, fix) {
  const file = project.files.get(fix.file);
  return withFiles(project, [{ ...file, text: applyEdits(file.text, fix.edits) }]);
}
