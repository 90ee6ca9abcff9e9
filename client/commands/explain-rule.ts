import { commands, Uri, type Diagnostic } from 'vscode';

/** A finding's link to its rule would open the reference as Markdown source; this makes it open rendered. */
export function withRuleLinks(diagnostics: Diagnostic[]): Diagnostic[] {
  for (const { code } of diagnostics) {
    if (typeof code !== 'object') continue;
    code.target = Uri.from({
      scheme: 'command',
      path: 'omaTriggers.explainRule',
      query: JSON.stringify([code.value]),
    });
  }
  return diagnostics;
}

export async function explainRule(extension: Uri, rule: string): Promise<void> {
  const reference = Uri.joinPath(extension, 'docs/rules.md');
  await commands.executeCommand('markdown.showPreviewToSide', reference.with({ fragment: rule }));
}
