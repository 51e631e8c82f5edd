import { type DefaultServer, withEmbeddedBusiness, withServer } from '../default-installation';
import { type Figure, figure, format, type Line, repeat, under, within } from '../figures';
import { emailOf, logIn } from '../installation';
import { CHARACTERS, downloadPdf, issueInvoice, prepareInvoice, requirePositions } from '../long-invoice';
import { childrenOf, megabytesOf } from '../process-memory';
import type { Stage } from '../stage';

const [SHORT, LONG] = [200, 2000];
/** A fifth of the time of release 0.1.0. */
const LIMIT_MS = 7200;
const SMALLEST_SCALE = 0.001;

async function print(
  { pid, listening }: DefaultServer,
  count: number,
): Promise<{ ms: number; megabytes: number }> {
  const office = await logIn(await listening(), emailOf('office'));
  const id = await prepareInvoice(office, count);
  await issueInvoice(office, id);
  const start = performance.now();
  const pdf = await downloadPdf(office, `/billing/${id}/pdf`);
  const ms = performance.now() - start;
  requirePositions(pdf, count);
  return { ms, megabytes: Math.max(...childrenOf(pid).map((child) => megabytesOf(child, 'VmHWM'))) };
}

export function measureInvoice({ runs }: Stage): Promise<Line[]> {
  return withEmbeddedBusiness(SMALLEST_SCALE, async (environment) => {
    // Each run has a new server, and so a new renderer's process.
    async function measure(count: number): Promise<{ time: Figure; memory: Figure }> {
      const results = await repeat(runs, () => withServer(environment, [], (server) => print(server, count)));
      return {
        time: figure(results.map(({ ms }) => ms)),
        memory: figure(
          results.map(({ megabytes }) => megabytes),
          'MB',
        ),
      };
    }
    const [short, long] = [await measure(SHORT), await measure(LONG)];
    const workOf = (count: number): string =>
      `Invoice PDF, ${format(count)} positions of ${CHARACTERS} characters`;
    return [
      { work: workOf(SHORT), kladde: short.time, targets: [] },
      { work: "The renderer's peak memory for that", kladde: short.memory, targets: [] },
      {
        work: workOf(LONG),
        kladde: long.time,
        targets: [
          under(long.time, LIMIT_MS),
          within(long.time, LONG / SHORT, `${SHORT} positions`, short.time),
        ],
      },
      {
        work: "The renderer's peak memory for that",
        kladde: long.memory,
        targets: [under(long.memory, 400, 'MB')],
      },
    ];
  });
}
