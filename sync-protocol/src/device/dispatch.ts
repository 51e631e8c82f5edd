import { subjectOf } from '../execute';
import type { Actor, Operation } from '../operation';
import { partsOf } from '../payload-parts';
import { Refusal } from '../refusal';
import { keyOf, type Row, type RowKey, type RowSource, type Tables } from '../table';
import { readerOf } from '../transaction';
import { type Envelope, MAX_DEPENDENCIES, MAX_USED_PARTS } from '../wire';
import type { Device } from './device';
import { jsonBytes, MAX_BATCH_BYTES } from './push';
import type { FormerRecord, OutboxFile } from './storage';

export interface NewFile extends Pick<OutboxFile, 'clientId' | 'kind' | 'name' | 'sha256'> {
  readonly content: Blob;
}

export interface DispatchOptions {
  /** Stored in the same transaction as the operation that names them. */
  readonly files?: readonly NewFile[];
  /** The version of the subject that a decision was made on. The default is the one in the view. */
  readonly seenVersion?: number;
  /** The refused operation that this one takes the place of. */
  readonly resolves?: string;
  /** For a fact about a record that has left the device. Only the server runs it. */
  readonly unchecked?: boolean;
}

const tooLarge = {
  de: 'Diese Änderung ist zu groß, um übertragen zu werden. Bitte teilen Sie sie auf.',
  en: 'This change is too large to be sent. Please split it up.',
};

type Found = RowKey & { readonly row: Row };

function recordingReads(source: RowSource, found: Found[]): RowSource {
  return {
    async get(table, id) {
      const row = await source.get(table, id);
      if (row) found.push({ table, id, row });
      return row;
    },
    list: (table, field, value) => source.list(table, field, value),
    all: (table) => source.all(table),
  };
}

async function describeRecord<T extends Tables, A extends Actor>(
  { options, view }: Device<T, A>,
  operation: Operation<T, A>,
  payload: unknown,
  changed: Found | undefined,
): Promise<FormerRecord | undefined> {
  const [{ tables }, rows] = [options.domain, view.overlay.layer];
  const name = await operation.settling?.record?.name?.(readerOf(tables, rows), payload);
  if (!changed) return name === undefined ? undefined : { name, root: undefined };
  const root = tables[changed.table]?.sharing?.root(changed.row);
  return {
    name: name ?? (await options.nameOf?.(rows, changed.table, changed.row)) ?? '',
    root,
    wasOnAggregate: root !== undefined && (await options.isOnAggregate?.(rows, options.actor(), root)),
  };
}

/** Runs an operation on the view, stores it, and only then shows it. Gives its `clientOpId`. */
export function dispatch<T extends Tables, A extends Actor>(
  device: Device<T, A>,
  operation: Operation<T, A>,
  input: unknown,
  { files = [], seenVersion, resolves, unchecked }: DispatchOptions,
): Promise<string> {
  if (operation.reach) throw new Error(`${operation.type} cannot wait in an outbox`);
  const { options, view } = device;
  const clientOpId = options.newId();
  const occurredAt = options.now().toISOString();
  // The payload is copied, so that it is exactly what the server will get and no page can change it later.
  const payload: unknown = JSON.parse(JSON.stringify(input));
  if (jsonBytes(payload) > MAX_BATCH_BYTES) return Promise.reject(new Refusal('payload_too_large', tooLarge));

  return device.exclusively(async () => {
    const read: Found[] = [];
    const call = { clientOpId, occurredAt, payload };
    const source = recordingReads(view.overlay.layer, read);
    const { writes } = unchecked ? { writes: [] } : await device.run(operation, source, call, seenVersion);

    const subject = subjectOf(operation, payload);
    const edit = subject && writes.find((write) => keyOf(write) === keyOf(subject));
    const baseOp = subject && view.overlay.versionBy(subject);
    const decidesOn = baseOp && operation.onStale === 'strict' ? [baseOp] : [];
    // A row that is brought back waits for its removal.
    const undoes = writes.flatMap((write) => (write.before ? [] : (view.overlay.versionBy(write) ?? [])));
    const dependsOn = [...new Set([...decidesOn, ...undoes, ...view.overlay.dependenciesOf(read, edit)])]
      .filter((id) => device.entries.get(id)?.state === 'pending')
      .slice(0, MAX_DEPENDENCIES);
    const uses = [...partsOf(operation.payload, payload)].flatMap(([part, isKnown]) => (isKnown ? part : []));
    const envelope: Envelope = {
      ...call,
      opType: operation.type,
      baseVersion: (subject && (await view.replica.get(subject.table, subject.id))?.version) ?? null,
      uses: uses.slice(0, MAX_USED_PARTS),
      ...(baseOp && { baseOp }),
      ...(resolves && { resolves }),
      ...(dependsOn.length > 0 && { dependsOn }),
    };

    const written = writes.flatMap(({ table, after }) => (after ? [{ table, row: after }] : []));
    const caption =
      options.caption([...read, ...written]) ?? device.entries.get(resolves ?? '')?.caption ?? null;
    const stored = files.map(({ content, ...file }) => ({
      file: { ...file, size: content.size, state: 'pending' as const, caption, since: occurredAt },
      content,
    }));
    const changed = subject && read.find((found) => keyOf(found) === keyOf(subject));
    const record = await describeRecord(device, operation, payload, changed);
    const entry = { clientOpId, state: 'pending' as const, envelope, caption, ...(record && { record }) };
    await device.append(entry, stored, writes);
    return clientOpId;
  });
}
