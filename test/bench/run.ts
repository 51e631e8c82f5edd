import { buildClient, fail } from '../../scripts/bootstrap/prepare.js';
import { type Line, tableOf } from './figures';
import { type Options, readOptions } from './options';
import { reportOf, writeReport } from './report';
import { measureDrain } from './rows/drain';
import { measureFirstLoad } from './rows/first-load';
import { measureFleet } from './rows/fleet';
import { measureGrowth } from './rows/growth';
import { measureInvoice } from './rows/invoice';
import { measureLists } from './rows/lists';
import { measureLive } from './rows/live';
import { measureMemory } from './rows/memory';
import { measureNeighbour } from './rows/neighbour';
import { measurePull } from './rows/pull';
import { measureSearch } from './rows/search';
import { measureFieldStart, measureStart } from './rows/start';
import { measureTap } from './rows/tap';
import { openStage, type Stage } from './stage';

interface Row {
  readonly needs: readonly ('business' | 'small' | 'large' | 'fleet' | 'neighbours')[];
  measure(stage: Stage): Promise<Line[]>;
}

/** Those that leave the data as it is come first, and the peers copy it before any row changes it. */
const rows: Record<string, Row> = {
  start: { needs: ['business'], measure: measureStart },
  'field-start': { needs: ['business'], measure: measureFieldStart },
  'first-load': { needs: ['business'], measure: measureFirstLoad },
  growth: { needs: ['small', 'large'], measure: measureGrowth },
  lists: { needs: ['large'], measure: measureLists },
  tap: { needs: ['business'], measure: measureTap },
  drain: { needs: ['business'], measure: measureDrain },
  live: { needs: ['business'], measure: measureLive },
  pull: { needs: ['small', 'large'], measure: measurePull },
  search: { needs: ['large'], measure: measureSearch },
  fleet: { needs: ['fleet'], measure: measureFleet },
  neighbour: { needs: ['neighbours'], measure: measureNeighbour },
  invoice: { needs: [], measure: measureInvoice },
  memory: { needs: [], measure: measureMemory },
};

const cleanUps: (() => Promise<unknown>)[] = [];
let cleaning: Promise<void> | undefined;

async function cleanUp(): Promise<void> {
  for (const step of cleanUps.toReversed()) await step().catch(console.error);
}

async function leave(code: number): Promise<never> {
  cleaning ??= cleanUp();
  await cleaning;
  process.exit(code);
}

/** A row that fails does not cost the others their figures. Gives whether all were measured. */
async function measure(options: Options): Promise<boolean> {
  buildClient();
  const stage = await openStage(options, (step) => cleanUps.push(step));
  const [lines, failed]: [Line[], string[]] = [[], []];
  const chosen = Object.entries(rows).filter(([name]) => options.only.includes(name));
  // Every business is filled first, so that no measurement runs beside what PostgreSQL does after a filling.
  await Promise.all(chosen.flatMap(([, { needs }]) => needs).map((part) => stage[part]()));
  for (const [name, row] of chosen) {
    if (cleaning) return false;
    console.error(`Measuring ${name} …`);
    const start = performance.now();
    try {
      const measured = await row.measure(stage);
      lines.push(...measured);
      console.error(`${tableOf(measured)}\nThat took ${Math.round((performance.now() - start) / 1000)} s.`);
    } catch (error) {
      failed.push(name);
      console.error(error);
    }
  }
  const report = reportOf(lines, options);
  console.log(`\n${report}`);
  if (failed.length > 0) console.error(`Not measured: ${failed.join(', ')}. The causes are above.`);
  else if (options.write) await writeReport(report);
  return failed.length === 0;
}

function optionsOrFail(): Options {
  try {
    return readOptions(Object.keys(rows));
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => leave(1));
await leave((await measure(optionsOrFail()).catch(console.error)) ? 0 : 1);
