import { renderMarkdown, renderText, type Outline } from '../../core/review/outline';
import { color, print, printJson } from '../output';

export interface ReportOptions {
  readonly format: 'text' | 'markdown' | 'json';
}

export function printReport({ format }: ReportOptions, outline: Outline, json: () => object): void {
  if (format === 'json') printJson(json());
  else print(format === 'markdown' ? renderMarkdown(outline) : renderText(outline, color.bold));
}
