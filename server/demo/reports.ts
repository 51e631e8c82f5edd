import { approveReport } from '@kladde/shared/field/reports/approval';
import { createReport } from '@kladde/shared/field/reports/operations';
import { storeFile } from '../src/company/files/store-file';
import { drawSignature } from './drawings';
import { orderBook, workedSlot } from './order-book';
import type { Stage } from './stage';

export async function addReports(stage: Stage): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { who, report } = order;
    const slot = workedSlot(order);
    if (!who || !slot || !report) continue;
    const [summary, signerName] = report;
    const [id, workOrderId] = [stage.id('report', index), stage.id('order', index)];
    const end = stage.at(slot[0], slot[2]);
    await stage.run(who, end, createReport, { id, workOrderId, kind: 'completion', summary });
    const { clientId } = await storeFile(stage.services, stage.caller(who), {
      clientId: stage.id('signature', index),
      kind: 'signature',
      name: 'Unterschrift.png',
      bytes: await drawSignature(signerName),
    });
    await stage.run(who, end, approveReport, { id, signerName, signatureClientId: clientId });
  }
}
