export interface Figure {
  readonly value: number;
  readonly text: string;
}

/** One line of the printed table. */
export interface Line {
  readonly work: string;
  readonly kladde: Figure;
  readonly replicache?: Figure;
  readonly pouchdb?: Figure;
  readonly rxdb?: Figure;
  readonly floor?: Figure;
  readonly targets: readonly Target[];
}

export interface Target {
  readonly text: string;
  readonly met: boolean;
}

export function format(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** By nearest rank, so it is always a value that was measured. */
export function percentile(samples: readonly number[], share: number): number {
  const value = samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

/** The median of one value for each run, with the lowest and the highest. */
export function figure(runs: readonly number[], unit = 'ms'): Figure {
  const value = percentile(runs, 0.5);
  const [lowest, highest] = [format(Math.min(...runs)), format(Math.max(...runs))];
  const spread = lowest === highest ? '' : ` (${lowest}–${highest})`;
  return { value, text: `${format(value)} ${unit}`.trim() + spread };
}

export function under(own: Figure, limit: number, unit = 'ms'): Target {
  return { text: `under ${format(limit)} ${unit}`, met: own.value < limit };
}

export function faster(own: Figure, factor: number, name: string, other: Figure): Target {
  const ratio = other.value / own.value;
  const aim = factor === 1 ? `faster than ${name}` : `${factor}× ${name}`;
  return { text: `${aim} (is ${ratio.toFixed(2)}×)`, met: ratio >= factor };
}

export function within(own: Figure, factor: number, name: string, other: Figure): Target {
  const ratio = own.value / other.value;
  return { text: `within ${factor}× of ${name} (is ${ratio.toFixed(2)}×)`, met: ratio <= factor };
}

export function tableOf(lines: readonly Line[]): string {
  const rows = lines.map(({ work, kladde, replicache, pouchdb, rxdb, floor, targets }) => [
    work,
    ...[kladde, replicache, pouchdb, rxdb, floor].map((cell) => cell?.text ?? ''),
    targets.map(({ text, met }) => `${text}: ${met ? 'met' : '**missed**'}`).join('; '),
  ]);
  const head = ['Work', 'Kladde', 'Replicache', 'PouchDB', 'RxDB', 'Floor', 'Target'];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export async function repeat<Result>(
  times: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}
