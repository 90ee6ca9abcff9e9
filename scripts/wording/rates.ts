export interface Outcome {
  readonly isRequest: boolean;
  readonly fired: boolean;
}

/** A row of a table: how many of the requests fired, and how many of the mentions. */
export function ratesRow(name: string, outcomes: readonly Outcome[]): string {
  const cells = [true, false].map((label) => {
    const all = outcomes.filter(({ isRequest }) => isRequest === label);
    if (all.length === 0) return '';
    const fired = all.filter((outcome) => outcome.fired).length;
    return `${fired} of ${all.length} (${((100 * fired) / all.length).toFixed(1)}%)`;
  });
  return `| ${[name, ...cells].join(' | ')} |`;
}

export const ratesHeader = (name: string): string =>
  `| ${name} | Requests that fire | Mentions that fire |\n| --- | --- | --- |`;
