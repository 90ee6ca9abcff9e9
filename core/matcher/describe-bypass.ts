import { t } from '@vscode/l10n';
import { MAX_PROMPT_BYTES } from '../limits';
import type { Table, TableFault } from '../triggers/table';
import type { Bypass } from './search';

export function describeFault({ file, line, message }: TableFault): string {
  return t('No suggestions until {0} is mended. {1}', `${file}:${line}`, message);
}

export function describeSkipped({ file, line, message }: TableFault): string {
  return t(
    'The prompt holds a keyword of the trigger at {0}, which is skipped as invalid. {1}',
    `${file}:${line}`,
    message,
  );
}

export function describeTooLong(): string {
  return t(
    'The prompt is over {0} MB, which is the limit, so it was not matched.',
    MAX_PROMPT_BYTES / 2 ** 20,
  );
}

export function describeBypass(bypass: Bypass, table: Table): string {
  switch (bypass) {
    case 'noauto':
      return t('No suggestion: the prompt starts with #noauto.');
    case 'slash-command':
      return t('No suggestion: the prompt is already a slash command.');
    case 'too-long':
      return describeTooLong();
    case 'unreadable-table':
      return describeFault(table.fault!);
  }
}
