// Finds what needs a translation: the literals given to t(), and the descriptions in the schemas.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { REPOSITORY } from '../support/sandbox';

/** Not `hook`, which loads no translations. */
const SOURCE_FOLDERS = ['core', 'host', 'cli', 'server', 'client', 'native'];

interface Use {
  /** `file:line`, or the file alone for a schema. */
  place: string;
  /** Undefined where the message is only known at run time. */
  message: string | undefined;
}

export function usesInSource(path: string, text: string): Use[] {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const uses: Use[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && /^(l10n\.)?t$/.test(node.expression.getText(file))) {
      const [first] = node.arguments;
      const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
      const message = first && ts.isStringLiteralLike(first) ? first.text : undefined;
      uses.push({ place: `${path}:${line + 1}`, message });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return uses;
}

function usesInSchema(path: string, text: string): Use[] {
  const uses: Use[] = [];
  JSON.parse(text, (key, value: unknown) => {
    if (key === 'description' && typeof value === 'string') uses.push({ place: path, message: value });
    return value;
  });
  return uses;
}

function usesIn(folder: string, ending: string, find: (path: string, text: string) => Use[]): Use[] {
  return readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .sort()
    .flatMap((path) => find(path, readFileSync(join(REPOSITORY, path), 'utf8')));
}

export function allUses(): Use[] {
  return [
    ...SOURCE_FOLDERS.flatMap((folder) => usesIn(folder, '.ts', usesInSource)),
    ...usesIn('schemas', '.json', usesInSchema),
  ];
}
