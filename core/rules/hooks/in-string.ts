import { valueSpan, type ValuePath } from '../../document/document';
import { replaceSpan, type TextEdit } from '../../edit/text-edit';
import type { Location } from '../../project/project';
import type { Span } from '../../text/span';
import type { SettingsFile } from './scope';

/** Takes offsets into a JSON string's value to the file, where an escape is longer than its character. */
export interface StringSource {
  locate(span: Span): Location;
  replace(span: Span, text: string): TextEdit;
}

export function inString({ file, document }: SettingsFile, path: ValuePath): StringSource {
  let offsets: number[] | undefined;
  function toFile({ start, end }: Span): Span {
    const literal = valueSpan(document, path);
    const characters = (): RegExpExecArray[] => [
      ...file.text.slice(literal.start + 1, literal.end).matchAll(/\\u....|\\.|[^]/g),
    ];
    offsets ??= characters().map(({ index }) => literal.start + 1 + index);
    return { start: offsets[start]!, end: offsets[end]! };
  }
  return {
    locate: (span) => ({ file: file.path, span: toFile(span) }),
    replace: (span, text) => replaceSpan(toFile(span), JSON.stringify(text).slice(1, -1)),
  };
}
