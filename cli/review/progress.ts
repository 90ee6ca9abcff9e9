const EVERY_MS = 100;

/** Runs the work with a line on the terminal that it may rewrite as often as it likes. */
export async function withProgress<Result>(
  work: (show: (text: () => string) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const write = (text: string): boolean => process.stderr.write(`\r${text}\u001b[K`);
  let shownAt = 0;
  try {
    return await work((text) => {
      if (Date.now() - shownAt < EVERY_MS) return;
      shownAt = Date.now();
      write(text());
    });
  } finally {
    write('');
  }
}
