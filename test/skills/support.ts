import { projectOf } from '../support/project';

export const GOOD = 'Builds the weekly sales workbook and mails it. Use when finance asks for the numbers.';

export const skillPath = (name) => `.claude/skills/${name}/SKILL.md`;

export const skillText = (name, description = GOOD, more = '', body = 'Do the work.\n') =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\n\n${body}`;

/** The files of project skills, from names to descriptions. */
export const skillFiles = (descriptions) =>
  Object.fromEntries(
    Object.entries(descriptions).map(([name, text]) => [skillPath(name), skillText(name, text)]),
  );

export const skillProject = (descriptions) => projectOf(skillFiles(descriptions));
