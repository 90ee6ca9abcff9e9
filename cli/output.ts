import picocolors from 'picocolors';

export const color = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** For what is not the command's data. */
export function printNote(line: string): void {
  process.stderr.write(`${line}\n`);
}
