import { domain } from '@kladde/shared/app/domain';
import { reservesItsWork } from '@kladde/shared/billing/work/unbilled';
import { movedId } from '@kladde/shared/field/move-rules';
import { isDone } from '@kladde/shared/orders/status/status';
import { canonical } from '@kladde/sync-protocol/canonical';
import { deriveId } from '@kladde/sync-protocol/ids';
import { parse } from '@kladde/sync-protocol/validation';
import { DISCARD, tookEffect } from '@kladde/sync-protocol/wire';
import { POISON } from './backend';
import { OVERSIZE, STUCK_FILE } from './network';
import { expectedReplica, truthOf } from './oracle';
import type { Tablet } from './tablet';
import type { World } from './world';

const byId = (rows, key = 'id') => new Map(rows.map((row) => [row[key], row]));

function checkEffects({ witness }: World, truth): void {
  const runs = new Map();
  for (const { clientOpId, seq } of truth.auditEntries) {
    if ((runs.get(clientOpId) ?? seq) !== seq)
      witness.breach('exactly one effect', `${clientOpId} was booked twice`);
    runs.set(clientOpId, seq);
  }
  const applied = (type) =>
    truth.receipts.filter(({ opType, status }) => opType === type && tookEffect(status));
  const added = [
    ...applied('note.add').map(({ payload }) => JSON.parse(payload).id),
    ...applied('note.move').map(({ payload }) => movedId(JSON.parse(payload).id)),
    ...['changeOrder.takeBack', 'workOrder.takeBack']
      .flatMap(applied)
      .map(({ clientOpId }) => deriveId('takenBack', clientOpId)),
  ];
  // A signature on positions that have changed since leaves a note too, and so does a status that comes too late.
  const remarks = [
    ...applied('changeOrder.decide').map(({ clientOpId }) => deriveId('signedLines', clientOpId)),
    ...applied('workOrder.transition').map(({ clientOpId }) => deriveId('takenBack', clientOpId)),
  ];
  const stored = truth.notes.map(({ id }) => id).filter((id) => !remarks.includes(id));
  if (added.sort().join() !== stored.sort().join()) {
    witness.breach('exactly one effect', 'the notes are not those of the applied operations');
  }
}

/** Follows each field through the audit log: whoever changed it had seen the value that it had. */
function checkEdits({ witness }: World, truth): void {
  const receipts = byId(truth.receipts, 'clientOpId');
  const values = new Map();
  const plain = (value) => canonical(value?.length === 0 ? null : value);
  for (const { clientOpId, entityId, entity, before, after } of truth.auditEntries) {
    const receipt = receipts.get(clientOpId);
    const sent = receipt && tookEffect(receipt.status) ? JSON.parse(receipt.payload) : {};
    const { changes } =
      sent.changes && sent.id === entityId ? parse(domain.operations.get(receipt.opType).payload, sent) : {};
    for (const [field, value] of Object.entries(after ?? {})) {
      const key = `${entity} ${entityId} ${field}`;
      const known = values.get(key) ?? plain(null);
      const from = changes?.[field]?.from;
      // Paragraphs merge. Whether each survives is for `checkEnteredValues` to say.
      const isMerged = [from, before?.[field], changes?.[field]?.to].some((text) =>
        String(text).includes('\n'),
      );
      const seen = from === undefined || isMerged ? known : plain(from);
      if (before && (plain(before[field]) !== known || seen !== known)) {
        witness.breach('never overwritten unseen', `${key} was ${known}, and ${clientOpId} saw ${seen}`);
      }
      values.set(key, plain(value));
    }
  }
}

/** An operation is open until it has taken effect, or until a decision on it has. */
function checkEnteredValues({ witness, values, tablets }: World, truth): void {
  const applied = truth.receipts.filter(({ status }) => tookEffect(status));
  const closed = new Set([
    ...applied.map(({ clientOpId }) => clientOpId),
    ...truth.settlements.map(({ id }) => id),
  ]);
  const live = tablets.flatMap(({ disk }) =>
    [...disk.entries.values()].filter(({ state }) => state !== 'kept'),
  );
  const open = new Set(live.map(({ clientOpId }) => clientOpId).filter((id) => !closed.has(id)));
  const rows = Object.keys(domain.tables).flatMap((table) => truth[table]);
  for (const lost of values.lost(rows, truth.auditEntries, (id) => open.has(id)))
    witness.breach('nothing entered disappears', lost);
}

/** Each reached milestone and each completed order has its one billing record, whoever reported it and however often. */
function checkBilling({ witness }: World, truth): void {
  for (const order of truth.workOrders) {
    const held = truth.billingRecords.filter(
      (record) => record.workOrderId === order.id && reservesItsWork(record),
    );
    const finals = held.filter(({ kind }) => kind === 'final').length;
    if (finals !== Number(isDone(order)))
      witness.breach('billed once', `order ${order.id} is ${order.status} with ${finals} final records`);
    for (const { id, reachedAt } of truth.milestones.filter(({ workOrderId }) => workOrderId === order.id)) {
      const count = held.filter(({ milestoneId }) => milestoneId === id).length;
      // One that arrives after completion is part of the final record, and a cancelled order bills none.
      const allowed = reachedAt ? [1, ...(finals > 0 || order.status === 'cancelled' ? [0] : [])] : [0];
      if (!allowed.includes(count)) witness.breach('billed once', `milestone ${id} has ${count} records`);
    }
  }
}

function checkOutbox(world: World, truth, tablet: Tablet): void {
  const { witness } = world;
  const receipts = byId(truth.receipts, 'clientOpId');
  const stalled = byId(truth.stalledOperations, 'clientOpId');
  const settled = byId(truth.settlements);
  const { refused, waiting } = tablet.engine.backlog();
  const shown = new Set([...refused, ...waiting].map(({ clientOpId }) => clientOpId));
  const entries = [...tablet.disk.entries.values()];
  const takenUp = new Set(entries.map(({ envelope }) => envelope.resolves));

  for (const id of tablet.saved) {
    if (!tablet.disk.entries.has(id)) witness.breach('durable before shown', `${id} has left the disk`);
  }
  for (const { clientOpId: id, envelope, state, answer } of entries) {
    const name = `${envelope.opType} ${id} of ${tablet.user.name} (${state}, ${answer?.status}, ${answer?.error?.message})`;
    const isApplied = tookEffect(receipts.get(id)?.status);
    const isDecided =
      settled.has(id) ||
      takenUp.has(id) ||
      envelope.opType === DISCARD ||
      JSON.stringify(envelope).includes(OVERSIZE);
    if (!isApplied && !isDecided && !shown.has(id))
      witness.breach('never dropped', `${name} is neither applied nor shown`);
    if (state === 'confirmed') witness.breach('convergence', `${name} never reached the replica`);
    if (state === 'refused' && witness.confirmed.has(id) && witness.restores === 0) {
      witness.breach('never dropped', `${name} had been confirmed`);
    }
    if (state !== 'pending') continue;

    const reason = stalled.get(id);
    const dependency = reason && JSON.parse(reason.refusal).details?.clientOpId;
    const waitsForAPerson =
      dependency && !tookEffect(receipts.get(dependency)?.status) && !settled.has(dependency);
    const awaitsLostWork = reason && reason.originalSeq !== null && !dependency;
    if (!waitsForAPerson && !awaitsLostWork && envelope.payload.text !== POISON)
      witness.breach('no blocking', `${name} is stuck`);
  }

  const uploads = byId(truth.uploads);
  for (const { clientId, name, sha256, state } of tablet.disk.files.values()) {
    if (name === STUCK_FILE || uploads.get(clientId)?.sha256 === sha256) continue;
    witness.breach(
      state === 'pending' ? 'no blocking' : 'never dropped',
      `file ${clientId} (${state}) is not on the server`,
    );
  }
}

function checkReplica({ witness }: World, truth, { engine, user }: Tablet): void {
  for (const [table, rows] of Object.entries(expectedReplica(truth, user))) {
    const held = byId(engine.view.replica.rows(table));
    for (const row of rows) {
      if (canonical(held.get(row.id)) !== canonical(row)) {
        witness.breach(
          'convergence',
          `${user.name} has ${canonical(held.get(row.id))} for ${table} ${canonical(row)}`,
        );
      }
      held.delete(row.id);
    }
    for (const id of held.keys()) witness.breach('no leak', `${user.name} holds ${table} ${id}`);
  }
}

/** To be called once the faults have stopped and every tablet has nothing more to do. */
export async function checkInvariants(world: World): Promise<void> {
  const truth = await truthOf(world);
  checkEffects(world, truth);
  checkEdits(world, truth);
  checkEnteredValues(world, truth);
  checkBilling(world, truth);
  for (const tablet of world.tablets) {
    checkOutbox(world, truth, tablet);
    checkReplica(world, truth, tablet);
  }
  for (const { status, late, opType, deviceId } of truth.receipts) {
    if (!deviceId) continue;
    world.count(`result ${status}`);
    if (tookEffect(status)) world.count(`applied ${opType}`);
    if (late) world.count('result late');
  }
}
