import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { Id, Text } from '../../base/values';
import { survivorId } from '../../customers/merge/redirects';
import { inBilling } from '../settings';
import { blankRecord } from './opening';
import { addLine, MAX_ADDED_LINES, NewLine, requireOpen } from './operations';

const followsOrder = {
  de: 'Diese Abrechnung folgt ihrem Auftrag. Bitte ändern Sie Kunde und Titel dort.',
  en: 'This billing record follows its order. Please change the customer and the title there.',
};

async function requireCustomerId(tx: Reader, id: string): Promise<string> {
  return (await tx.customers.require(await survivorId(tx, id))).id;
}

export const createDirectRecord = defineOperation({
  type: 'billing.create',
  label: { de: 'Rechnung ohne Auftrag begonnen', en: 'Invoice with no order begun' },
  ...inBilling,
  onStale: 'append',
  subject: 'billingRecords',
  payload: v.object({
    id: Id,
    customerId: Id,
    title: Text,
    lines: v.optional(v.pipe(v.array(NewLine), v.maxLength(MAX_ADDED_LINES)), []),
  }),
  async apply(tx, { id, customerId, title, lines }, { occurredAt }) {
    const record = await tx.billingRecords.create({
      ...blankRecord,
      id,
      kind: 'direct',
      customerId: await requireCustomerId(tx, customerId),
      title,
      openedAt: occurredAt,
    });
    for (const [index, line] of lines.entries()) {
      // Added lines stand in the order of this instant, and these before any that are added later.
      const addedAt = new Date(Date.parse(occurredAt) - lines.length + index).toISOString();
      await addLine(tx, record, { ...line, key: deriveId('billingLineKey', id, index), addedAt });
    }
  },
});

export const readdressDirectRecord = defineOperation({
  type: 'billing.readdress',
  label: {
    de: 'Kunde oder Betreff einer Rechnung geändert',
    en: 'Customer or subject of an invoice changed',
  },
  ...inBilling,
  onStale: 'merge',
  subject: 'billingRecords',
  payload: v.object({ id: Id, changes: changesOf({ customerId: Id, title: Text }) }),
  async apply(tx, { id, changes }, context) {
    const record = await requireOpen(tx, id);
    if (record.kind !== 'direct') throw new Refusal('blocked', followsOrder, { reason: 'follows_order' });
    const { customerId, title } = context.merge(record, changes);
    await tx.billingRecords.update(id, {
      title,
      ...(customerId && { customerId: await requireCustomerId(tx, customerId) }),
    });
  },
});

export const directOperations = [createDirectRecord, readdressDirectRecord];
