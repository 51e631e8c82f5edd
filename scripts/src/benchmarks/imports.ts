import { type Outcome, outcomeOf } from '@kladde/server/imports/process/outcome';
import { createDocumentReader } from '@kladde/server/imports/process/reader';
import { MAX_PAGES } from '@kladde/shared/imports/proposal';
import { gaebAward, inventedPositions, orderLetter } from './order-documents';

const RUNS = 3;
/** The letter's first page holds fewer positions than the others. */
const [ON_FIRST_PAGE, PER_PAGE] = [20, 41];

const context = {
  business: { name: 'Brandt Haustechnik GmbH', address: null, vatId: null },
  maxPages: MAX_PAGES,
};

interface Sample {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly count: number;
}

async function pdfOf(pages: number): Promise<Sample> {
  const count = ON_FIRST_PAGE + (pages - 1) * PER_PAGE;
  const letter = await orderLetter(count);
  return { name: `Text PDF, ${letter.getPageCount()} pages`, bytes: await letter.save(), count };
}

function gaebOf(count: number): Sample {
  return { name: `GAEB, ${count} positions`, bytes: Buffer.from(gaebAward(count)), count };
}

/** A quick reading counts only if it is right. */
function check({ name, count }: Sample, { reading, error }: Outcome): void {
  const read = reading?.proposal.positions ?? [];
  const wrong = inventedPositions(count).filter(([description, quantity, , price], index) => {
    const position = read[index];
    const isNamed = position?.description?.startsWith(description);
    return !isNamed || Number(position?.quantity) !== quantity || Number(position?.unitPrice) !== price;
  });
  if (wrong.length > 0 || read.length !== count) {
    throw new Error(
      `${name}: ${read.length} positions read, ${wrong.length} of ${count} wrong. ${error?.en ?? ''}`,
    );
  }
}

async function timed(
  sample: Sample,
  read: () => Promise<Outcome>,
): Promise<{ clock: number; processor: number }> {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const outcome = await read();
  const [clock, { user, system }] = [performance.now() - start, process.cpuUsage(used)];
  check(sample, outcome);
  return { clock, processor: (user + system) / 1000 };
}

const median = (values: number[]): number =>
  Math.round(values.sort((a, b) => a - b)[values.length >> 1] ?? 0);

const samples = [...(await Promise.all([5, 10, 20, 40].map(pdfOf))), ...[500, 1000, 2000, 4000].map(gaebOf)];
const rows: Record<string, Record<string, number>> = {};
for (const sample of samples) {
  const reader = createDocumentReader();
  const first = await timed(sample, () => reader.read(sample.bytes, context)).finally(reader.close);
  const runs = [];
  for (let run = 0; run <= RUNS; run += 1)
    runs.push(await timed(sample, () => outcomeOf(sample.bytes, context)));
  const processor = median(runs.slice(1).map((run) => run.processor));
  rows[sample.name] = {
    'new process, ms': Math.round(first.clock),
    'running, ms': median(runs.slice(1).map((run) => run.clock)),
    'processor, ms': processor,
    'per position, µs': Math.round((1000 * processor) / sample.count),
  };
}
console.table(rows);
