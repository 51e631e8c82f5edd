import { approveReport } from '@kladde/shared/field/reports/approval';
import { createReport } from '@kladde/shared/field/reports/operations';
import { storeFile } from '../../src/company/files/store-file';
import type { DemoContext } from '../context';
import { orderBook, workedSlot } from '../orders/order-book';
import { drawSignature } from './drawings';

export async function addReports(demo: DemoContext): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { who, report } = order;
    const slot = workedSlot(order);
    if (!who || !slot || !report) continue;
    const [summary, signerName] = report;
    const [id, workOrderId] = [demo.id('report', index), demo.id('order', index)];
    const end = demo.at(slot[0], slot[2]);
    await demo.run(who, end, createReport, { id, workOrderId, kind: 'completion', summary });
    const { clientId } = await storeFile(demo.services, demo.caller(who), {
      clientId: demo.id('signature', index),
      kind: 'signature',
      name: 'Unterschrift.png',
      bytes: await drawSignature(signerName),
    });
    await demo.run(who, end, approveReport, { id, signerName, signatureClientId: clientId });
  }
}
