import { documentOf } from '../../project/project';
import type { Rule } from '../rule';
import { dataFiles } from './scope';

export const syntax: Rule = {
  id: 'syntax',
  severity: 'error',
  documentation: `A file that cannot be read as JSON or YAML.

While a table is unreadable the hook suggests nothing at all, as that table may be what guards a keyword.
Only the first error of a file is reported.`,

  *check(project) {
    for (const file of dataFiles(project)) {
      const { error } = documentOf(file);
      if (error) yield { at: { file: file.path, span: error.span }, message: error.message };
    }
  },
};
