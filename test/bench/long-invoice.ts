import { randomUUID } from 'node:crypto';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { pdfPages } from '../support/pdf';
import { call, type Login, WAIT_MS } from './api';
import { surnameOf } from './business';
import { requireSame } from './same-data';

export const CHARACTERS = 110;

function ask<Body>({ url, cookie }: Login, method: string, path: string, body?: unknown): Promise<Body> {
  return call(method, `${url}/api/v1${path}`, body, { cookie });
}

/** Its number, a size, and words of which there are 3,000, so that few come again soon. */
function positionAt(index: number): { description: string; quantity: string; unitPrice: string } {
  const words = Array.from({ length: 12 }, (_, word) => surnameOf(`${index} ${word}`));
  const text = `Nr${index}e ${words[0]} (DN ${index % 97}), ${words.slice(1).join(' ')}`;
  return {
    description: `${text.slice(0, CHARACTERS - 1)}.`,
    quantity: String(1 + (index % 400) / 4),
    unitPrice: (((index * 7919) % 90_000) / 100).toFixed(2),
  };
}

/** Completes an order with so many positions, and gives the id of its billing record. */
export async function prepareInvoice(office: Login, count: number): Promise<string> {
  const company = `/companies/${COMPANY_ID}`;
  const { version } = await ask<{ version: number }>(office, 'GET', company);
  await ask(office, 'PATCH', company, {
    baseVersion: version,
    taxNumber: '026 238 41507',
    iban: 'DE89370400440532013000',
  });
  const address = { street: 'Gartenstraße 3', postalCode: '34117', city: 'Kassel' };
  const customer = await ask<{ id: string }>(office, 'POST', '/customers', { name: randomUUID(), address });
  const positions = Array.from({ length: count }, (_, index) => positionAt(index));
  const { id } = await ask<{ id: string }>(office, 'POST', '/work-orders', {
    customerId: customer.id,
    title: 'Neubau',
    assigneeIds: [office.id],
    plannedStart: new Date().toISOString(),
    positions,
  });
  for (const to of ['planned', 'in_progress', 'completed']) {
    const order = await ask<{ version: number }>(office, 'GET', `/work-orders/${id}`);
    await ask(office, 'POST', `/work-orders/${id}/transition`, { baseVersion: order.version, to });
  }
  const { items } = await ask<{ items: { id: string }[] }>(office, 'GET', `/billing?workOrderId=${id}`);
  return items[0]?.id ?? '';
}

export async function issueInvoice(office: Login, billingRecordId: string): Promise<void> {
  await ask(office, 'POST', `/billing/${billingRecordId}/billed`, {});
}

export async function downloadPdf({ url, cookie }: Login, path: string): Promise<Uint8Array> {
  const response = await fetch(`${url}/api/v1${path}`, {
    headers: { cookie },
    signal: AbortSignal.timeout(WAIT_MS),
  });
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Every position must be there once, whole and in its place. */
export function requirePositions(pdf: Uint8Array, count: number): void {
  const text = pdfPages(pdf).join(' ');
  const [, ...rows] = text.split(/ (?=Nr\d+e )/);
  requireSame('The positions in the PDF', rows.length, count);
  const isWhole = (row: string, index: number): boolean =>
    positionAt(index)
      .description.split(' ')
      .every((word) => row.includes(word));
  requireSame(
    'The first position that is not whole',
    rows.findIndex((row, index) => !isWhole(row, index)),
    -1,
  );
}
