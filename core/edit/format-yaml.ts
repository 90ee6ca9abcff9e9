import { parseYaml } from '../document/yaml';

/** A file that does not parse stays as it is: its finding says why. */
export async function formatYaml(text: string, tabWidth: number): Promise<string> {
  if (parseYaml(text).error) return text;
  const [{ format }, yaml] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/yaml'),
  ]);
  return format(text, { parser: 'yaml', plugins: [yaml], tabWidth, printWidth: 120, endOfLine: 'auto' });
}
