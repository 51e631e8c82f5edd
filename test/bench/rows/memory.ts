import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnCli } from '../../support/cli';
import type { TestDatabase } from '../../support/database';
import { pull, push } from '../api';
import { noteOn } from '../business';
import { withEmbeddedBusiness, withServer } from '../default-installation';
import { figure, type Line } from '../figures';
import { emailOf, logIn } from '../installation';
import { downloadPdf, issueInvoice, prepareInvoice, requirePositions } from '../long-invoice';
import { peakDuring } from '../process-memory';
import type { Stage } from '../stage';

const NOTES = 1000;
const POSITIONS = 2000;

function lineOf(work: string, megabytes: number): Line {
  return {
    work: `The default installation's peak memory, ${work}`,
    kladde: figure([megabytes], 'MB'),
    targets: [],
  };
}

async function firstStart(): Promise<Line> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'kladde-bench-'));
  const peak = await withServer({ DATA_DIR, DATABASE_URL: '' }, ['--demo'], ({ pid, listening }) =>
    peakDuring(pid, listening),
  ).finally(() => rm(DATA_DIR, { recursive: true, force: true }));
  return lineOf('the first start, with the demo', peak);
}

async function backUp(environment: TestDatabase['environment']): Promise<void> {
  const command = spawnCli(environment, ['backup', join(environment.DATA_DIR, 'backup.zip')]);
  if ((await command.exited) !== 0) throw new Error(command.output());
}

/** One server does each in turn, so a figure includes what the work before it has left. */
function inUse(environment: TestDatabase['environment']): Promise<Line[]> {
  return withServer(environment, [], async ({ pid, listening }) => {
    const during = async (name: string, work: () => Promise<unknown>): Promise<Line> =>
      lineOf(name, await peakDuring(pid, work));
    const start = await during('a later start', listening);
    const office = await logIn(await listening(), emailOf('office'));
    let orderId = '';
    return [
      start,
      await during('a first sync and 1,000 changes', async () => {
        await pull(office, '', (table, row) => {
          if (table === 'workOrders') orderId = row.id;
        });
        await push(
          office,
          Array.from({ length: NOTES }, () => noteOn(orderId, randomUUID())),
        );
      }),
      await during('a backup', () => backUp(environment)),
      await during('an invoice of 2,000 positions', async () => {
        const id = await prepareInvoice(office, POSITIONS);
        await issueInvoice(office, id);
        requirePositions(await downloadPdf(office, `/billing/${id}/pdf`), POSITIONS);
      }),
    ];
  });
}

export async function measureMemory({ scale }: Stage): Promise<Line[]> {
  return [await firstStart(), ...(await withEmbeddedBusiness(scale, inUse))];
}
