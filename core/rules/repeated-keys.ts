import { t } from '@vscode/l10n';
import { documentOf, type SourceFile } from '../project/project';
import { quote } from '../text/display';
import type { Report } from './rule';

export function repeatedKeys(file: SourceFile): Report[] {
  return documentOf(file).repeatedKeys.map(({ first, again, name }) => ({
    at: { file: file.path, span: again },
    message: t('The key {0} is given twice, so the first is lost. Keep one.', quote(name)),
    related: [{ at: { file: file.path, span: first }, message: t('It is first given here.') }],
  }));
}
