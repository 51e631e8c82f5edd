import { changesOf } from '@kladde/sync-protocol/merge';
import { fill } from '@kladde/sync-protocol/phrase';
import { Collision, invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { requireRight } from '../../base/rights';
import { emptyByDefault, Id, MaybeText, Text } from '../../base/values';
import { attach } from '../../company/files/attach';
import { NewPositions } from '../content';
import { recordOn } from '../facts/record-on';
import type { Fact } from '../facts/records';
import { changeOrderStatusLabels, contentLabels } from '../labels';
import {
  appendPositions,
  requireEditableOrder,
  requireProposed,
  requireRightToPrices,
} from '../positions/positions';
import type { ChangeOrder } from '../records';
import { addInternalNote, MAX_REASON_LENGTH, Reason } from '../status/internal-note';
import { noteIfChanged, SignedLines } from './signed-lines';

const noSigner = {
  de: 'Zu einer Unterschrift gehört der Name der Person.',
  en: 'A signature needs the name of the person signing.',
};

const isSigned = {
  de: 'Zu diesem Nachtrag ist schon eine Unterschrift gespeichert. Sie lässt sich nicht ersetzen.',
  en: 'A signature has already been saved for this change order. It cannot be replaced.',
};

const takingBack = {
  nothing: {
    de: 'Bei diesem Nachtrag gibt es keine Entscheidung, die sich zurücknehmen ließe.',
    en: 'This change order has no decision that could be taken back.',
  },
  accepted: {
    de: 'Die Annahme des Nachtrags „{title}“ wurde zurückgenommen: {reason}',
    en: 'The acceptance of the change order “{title}” was taken back: {reason}',
  },
  declined: {
    de: 'Die Ablehnung des Nachtrags „{title}“ wurde zurückgenommen: {reason}',
    en: 'The refusal of the change order “{title}” was taken back: {reason}',
  },
};

/** What was agreed on site is kept however late it arrives. The office cannot add to an order that is final. */
async function recordAgreement(tx: Tx, context: Context, workOrderId: string): Promise<Fact> {
  const fact = await recordOn(tx, context, workOrderId, 'remark');
  if (!fact.late) await requireEditableOrder(tx, context.actor, workOrderId);
  return fact;
}

export const createChangeOrder = defineOperation({
  type: 'changeOrder.create',
  label: { de: 'Nachtrag vorgeschlagen', en: 'Change order proposed' },
  right: 'orders.edit',
  onStale: 'append',
  subject: 'changeOrders',
  payload: v.object({ id: Id, workOrderId: Id, title: Text, positions: v.optional(NewPositions, []) }),
  fieldLabels: contentLabels,
  settling: { isMovable: true, dispensable: ['positions'] },
  async apply(tx, { positions, ...changeOrder }, context) {
    requireRightToPrices(context.actor, positions);
    const { authorId, recordedAt } = await recordAgreement(tx, context, changeOrder.workOrderId);
    await tx.changeOrders.create({
      ...changeOrder,
      status: 'proposed',
      signerName: null,
      signatureClientId: null,
      decidedAt: null,
      createdBy: authorId,
      createdAt: recordedAt,
    });
    await appendPositions(tx, context, changeOrder.workOrderId, positions, changeOrder.id);
  },
});

export const updateChangeOrder = defineOperation({
  type: 'changeOrder.update',
  label: { de: 'Nachtrag geändert', en: 'Change order changed' },
  right: 'orders.edit',
  onStale: 'merge',
  subject: 'changeOrders',
  payload: v.object({ id: Id, changes: changesOf({ title: Text }) }),
  async apply(tx, { id, changes }, context) {
    const changeOrder = await tx.changeOrders.require(id);
    await requireEditableOrder(tx, context.actor, changeOrder.workOrderId);
    await requireProposed(tx, changeOrder.workOrderId, id);
    await tx.changeOrders.update(id, context.merge(changeOrder, changes));
  },
});

function requireReplaceable({ actor }: Context, { signatureClientId }: ChangeOrder): void {
  requireRight(actor, 'orders.plan');
  if (signatureClientId) throw new Refusal('blocked', isSigned, { reason: 'signed' });
}

export const decideChangeOrder = defineOperation({
  type: 'changeOrder.decide',
  label: { de: 'Über Nachtrag entschieden', en: 'Change order decided' },
  right: 'orders.edit',
  onStale: 'append',
  subject: 'changeOrders',
  payload: v.object({
    id: Id,
    status: v.picklist(['accepted', 'declined']),
    ...emptyByDefault({ signerName: MaybeText, signatureClientId: v.nullable(Id) }),
    /** The positions as the customer saw them. */
    signedLines: v.optional(SignedLines),
    replaces: v.optional(
      v.pipe(
        v.picklist(['accepted', 'declined']),
        v.description('The opposite decision that this one replaces. That needs the right `orders.plan`.'),
      ),
    ),
  }),
  fieldLabels: {
    signedLines: { de: 'Unterschriebene Positionen', en: 'Signed positions' },
    replaces: { de: 'Vorher', en: 'Before', values: changeOrderStatusLabels },
  },
  settling: {
    isSigned: true,
    editing: {
      changes: ({ status, replaces = 'proposed', signerName, signatureClientId }) => ({
        status: { from: replaces, to: status },
        ...(signatureClientId && { signerName: { from: null, to: signerName } }),
      }),
      remake: (decision, { status }) => ({
        ...decision,
        replaces: status?.from === 'proposed' || status?.from === status?.to ? undefined : status?.from,
      }),
      alsoShown: ['signerName', 'signedLines'],
    },
  },
  async apply(tx, { id, status, signerName, signatureClientId, signedLines, replaces }, context) {
    const before = await tx.changeOrders.require(id);
    const fact = await recordAgreement(tx, context, before.workOrderId);
    if (signatureClientId && !signerName) throw invalid('signerName', noSigner);
    const isOpposed = before.status !== 'proposed' && before.status !== status;
    if (isOpposed && replaces === before.status) requireReplaceable(context, before);
    else if (isOpposed) {
      throw new Collision([{ field: 'status', base: 'proposed', mine: status, theirs: before.status }]);
    }
    if (signatureClientId && before.signatureClientId && signatureClientId !== before.signatureClientId) {
      throw new Collision([{ field: 'signerName', base: null, mine: signerName, theirs: before.signerName }]);
    }
    if (signatureClientId) {
      await attach(tx, context, {
        rootId: before.workOrderId,
        clientId: signatureClientId,
        kind: 'signature',
      });
    }
    if (signedLines) await noteIfChanged(tx, context, before, fact, signedLines);
    // A signature from the site adds to a yes on the phone, whichever arrives first.
    await tx.changeOrders.update(id, {
      status,
      signerName: signatureClientId || isOpposed ? signerName : (before.signerName ?? signerName),
      signatureClientId: signatureClientId ?? before.signatureClientId,
      decidedAt: (!isOpposed && before.decidedAt) || fact.recordedAt,
    });
  },
});

export function canTakeBack({ status, signatureClientId }: ChangeOrder): boolean {
  return status === 'accepted' || (status === 'declined' && !signatureClientId);
}

/** The change order is proposed again. A signed one is declined instead, so that the signature keeps its meaning. */
export const takeBackDecision = defineOperation({
  type: 'changeOrder.takeBack',
  label: { de: 'Entscheidung über Nachtrag zurückgenommen', en: 'Decision on a change order taken back' },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'changeOrders',
  payload: v.object({ id: Id, reason: Reason }),
  async apply(tx, { id, reason }, context) {
    const before = await tx.changeOrders.require(id);
    const { workOrderId, title, status } = before;
    await requireEditableOrder(tx, context.actor, workOrderId);
    if (!canTakeBack(before)) throw new Refusal('blocked', takingBack.nothing, { reason: 'no_decision' });
    await tx.changeOrders.update(
      id,
      before.signatureClientId
        ? { status: 'declined' }
        : { status: 'proposed', signerName: null, decidedAt: null },
    );
    const what = status === 'accepted' ? takingBack.accepted : takingBack.declined;
    const shortTitle = [...title].slice(0, MAX_REASON_LENGTH).join('');
    await addInternalNote(tx, context, workOrderId, fill(what, { title: shortTitle, reason }));
  },
});

export const changeOrderOperations = [
  createChangeOrder,
  updateChangeOrder,
  decideChangeOrder,
  takeBackDecision,
];
