import { t } from '@vscode/l10n';
import { markdownText } from '../../core/text/display';

/** The part of JSON Schema that hover and completion read. */
export interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly markdownDescription?: string;
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly default?: unknown;
  readonly deprecated?: boolean;
}

/** In Markdown. The descriptions in `schemas/` are keys of the translations too. */
export function describeField({ description, markdownDescription }: Schema): string | undefined {
  return markdownDescription ?? (description && markdownText(t(description)));
}
