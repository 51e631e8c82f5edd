import { format } from '../figures';
import type { Measurement } from './measure';
import type { PageTime } from './pages';

const LISTED = 15;
const MOST_GROWTH = 2;
/** A smaller difference is noise. */
const NOISE_MS = 3;
const BLOCKING_MS = 50;

/** A trial at the smallest and at the largest size. */
interface Pair {
  readonly small: Measurement;
  readonly large: Measurement;
}

function growthOf({ small, large }: Pair, field: 'processorMs' | 'bytes'): number {
  return large[field] / Math.max(small[field], 1);
}

function outgrowsAnswer(pair: Pair): boolean {
  const allowed = MOST_GROWTH * Math.max(growthOf(pair, 'bytes') / MOST_GROWTH, 1);
  return (
    growthOf(pair, 'processorMs') > allowed && pair.large.processorMs - pair.small.processorMs > NOISE_MS
  );
}

function tableOf(title: string, pairs: readonly Pair[], rank: (pair: Pair) => number, most = LISTED): string {
  const rows = pairs
    .toSorted((a, b) => rank(b) - rank(a))
    .slice(0, most)
    .map((pair) => [
      pair.large.status < 300 ? pair.large.name : `${pair.large.name}, answered ${pair.large.status}`,
      ...[pair.small.processorMs, pair.large.processorMs].map((ms) => `${format(ms)} ms`),
      ...[growthOf(pair, 'processorMs'), growthOf(pair, 'bytes')].map((factor) => `${format(factor)}×`),
      ...[pair.large.ms, pair.large.firstMs, pair.large.blockedMs].map((ms) => `${format(ms)} ms`),
    ]);
  if (rows.length === 0) return `${title}: none.`;
  const head = [
    title,
    'Smallest',
    'Largest',
    'Growth',
    'Of the answer',
    'By the clock',
    'First call',
    'Blocks',
  ];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function reportOf(smallest: readonly Measurement[], largest: readonly Measurement[]): string {
  const pairs = largest.flatMap((large) => {
    const small = smallest.find(({ name }) => name === large.name);
    return small ? [{ small, large }] : [];
  });
  const done = pairs.filter(({ large }) => large.status < 300);
  const failed = largest.filter(({ status }) => status >= 500).map(({ name }) => name);
  const blocking = pairs.filter(({ large }) => large.blockedMs > BLOCKING_MS);
  return [
    `${pairs.length} trials, of which ${pairs.length - done.length} were refused. Failed: ${failed.join(', ') || 'none'}.`,
    tableOf('The slowest', pairs, ({ large }) => large.processorMs),
    tableOf('Slowest first calls', pairs, ({ large }) => large.firstMs - large.processorMs, LISTED / 3),
    tableOf(
      'Grows faster than its answer',
      pairs.filter(outgrowsAnswer),
      ({ large }) => large.processorMs,
      Infinity,
    ),
    tableOf('Blocks the event loop', blocking, ({ large }) => large.blockedMs, Infinity),
  ].join('\n\n');
}

/** Every page, those first that are slowest at the largest size. */
export function pagesReportOf(smallest: readonly PageTime[], largest: readonly PageTime[]): string {
  const rows = largest
    .toSorted((a, b) => b.ms - a.ms)
    .map(({ name, ms }) => ({ name, ms, small: smallest.find((one) => one.name === name)?.ms ?? ms }));
  const grown = rows.filter(({ ms, small }) => ms > MOST_GROWTH * small).map(({ name }) => name);
  return [
    `${rows.length} pages. Over ${MOST_GROWTH} times as slow: ${grown.join(', ') || 'none'}.\n`,
    '| Page | Smallest | Largest | Growth |\n| --- | --- | --- | --- |',
    ...rows.map(
      ({ name, ms, small }) =>
        `| ${name} | ${format(small)} ms | ${format(ms)} ms | ${format(ms / small)}× |`,
    ),
  ].join('\n');
}
