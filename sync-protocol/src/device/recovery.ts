import { fieldOf, type Row } from '../table';
import { Acknowledgement, MAX_IDS_PER_CHECK, MissingAnswer } from '../wire';
import type { Device } from './device';
import { jsonBytes, MAX_BATCH_BYTES } from './push';
import type { OutboxEntry, OutboxFile } from './storage';
import { classify, type Failure } from './transport';

/** An answered entry as it is sent again: marked with what the server said before it was restored. */
function asReplay(entry: OutboxEntry): OutboxEntry | undefined {
  const { answer, answeredAt, ...rest } = entry;
  if (!answer?.epoch || answer.seq === null || answer.status === 'waiting' || answer.status === 'failed') {
    return undefined;
  }
  const { epoch, seq, status, version, late, error, proof } = answer;
  const original = {
    epoch,
    seq,
    status,
    version,
    ...(late && { late }),
    ...(error && { error }),
    ...(proof && { proof }),
  };
  return { ...rest, state: 'pending', envelope: { ...entry.envelope, original } };
}

/** Queues all answered work again, in one write. The server's receipts drop what its backup held. */
export async function beginRecovery(device: Device): Promise<void> {
  const kept = await device.options.outbox.readKept();
  const entries = [...kept.entries, ...device.entries.values()].flatMap((entry) => asReplay(entry) ?? []);
  const files = kept.files
    .filter(({ error }) => !error)
    .map((file): OutboxFile => ({ ...file, state: 'sent' }));
  const { checkpoint } = device;
  const seq = entries.reduce(
    (last, { envelope }) => Math.max(last, envelope.original?.seq ?? 0),
    checkpoint?.seq ?? 0,
  );
  const lost = checkpoint && { epoch: checkpoint.epoch, seq: seq + 1 };
  await device.updateOutbox({ entries, files, meta: { recovery: { reported: false, lost } } });
}

export function inParts<Item>(
  items: readonly Item[],
  weigh: (item: Item) => number,
  limit: number,
): Item[][] {
  const parts: Item[][] = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const item of items) {
    weight += weigh(item);
    if (weight > limit) {
      parts.push([]);
      weight = weigh(item);
    }
    parts.at(-1)?.push(item);
  }
  return parts;
}

function sortedBy(rows: Row[], field: string | undefined): Row[] {
  if (!field) return rows;
  return rows.sort((a, b) => (String(fieldOf(a, field)) < String(fieldOf(b, field)) ? -1 : 1));
}

/**
 * Hands the server what the replica holds and it lacks, before the replica is rebuilt: work that went
 * through no outbox, and the numbers that have been given.
 */
export async function reportLostRecords(device: Device): Promise<Failure | undefined> {
  const { domain, deviceId, transport } = device.options;
  for (const [table, { sharing }] of Object.entries(domain.tables)) {
    const scanned: Row[] = [];
    for await (const rows of device.view.replica.scan(table)) scanned.push(...rows);
    const all = sortedBy(scanned, sharing?.reportedInOrderOf);
    for (const held of inParts(all, () => 1, MAX_IDS_PER_CHECK)) {
      let lost: readonly Row[] = held;
      if (!sharing?.alwaysReported) {
        const json = { deviceId, records: { [table]: held.map(({ id }) => id) } };
        const answer = classify(await transport({ path: '/sync/missing', json }), MissingAnswer);
        if (answer.kind !== 'ok') return answer;
        const missing = new Set(answer.body.records[table]);
        lost = held.filter(({ id }) => missing.has(id));
      }
      for (const rows of inParts(lost, jsonBytes, MAX_BATCH_BYTES / 4)) {
        const json = { deviceId, records: { [table]: rows } };
        const answer = classify(await transport({ path: '/sync/recovery', json }), Acknowledgement);
        // The report is a help to the administrator. A refused part must not keep the work itself back.
        if (answer.kind === 'refused') device.options.onFault(answer.error);
        else if (answer.kind !== 'ok') return answer;
      }
    }
  }
  return undefined;
}
